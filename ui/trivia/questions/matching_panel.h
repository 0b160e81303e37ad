#pragma once

#include "ui/trivia/questions/slot_panel.h"

namespace triada::trivia {

// A row for each pair, with its left-hand side and a slot ("slot0", "slot1"…). A choice may go in several slots, or in
// none.
class MatchingPanel final : public SlotPanel {
    Q_OBJECT

public:
    explicit MatchingPanel(const ShownQuestion& question);

    void reveal(const Reveal& reveal) override;

private:
    [[nodiscard]] std::optional<Reply> replyToSend() override;
};

} // namespace triada::trivia
