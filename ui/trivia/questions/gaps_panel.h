#pragma once

#include "ui/trivia/questions/slot_panel.h"
#include "ui/trivia/questions/text_card.h"

namespace triada::trivia {

// Puts a field or a slot in each gap of the question's own text: "slot0", "slot1"…
class GapsPanel final : public SlotPanel {
    Q_OBJECT

public:
    GapsPanel(const ShownQuestion& question, FillableText& text);

    void reveal(const Reveal& reveal) override;

private:
    [[nodiscard]] FillableText::Filler makeFiller(const ShownGap& gap, const QString& place);
    [[nodiscard]] QString advice() const;
    [[nodiscard]] std::optional<Reply> replyToSend() override;

    FillableText& text_;
};

} // namespace triada::trivia
