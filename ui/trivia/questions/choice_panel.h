#pragma once

#include "ui/trivia/questions/answer_panel.h"

namespace triada::trivia {

// A button for each choice: "choice0", "choice1"… One click answers, unless several may be ticked.
class ChoicePanel final : public AnswerPanel {
    Q_OBJECT

public:
    enum class Picking { One, Several };

    ChoicePanel(const ShownQuestion& question, Picking picking);

    [[nodiscard]] int spareHeightFor(int width, int textPixels) const override;
    void lock(const std::optional<Reply>& given) override;
    void reveal(const Reveal& reveal) override;

private:
    [[nodiscard]] std::optional<Reply> replyToSend() override;
    bool takeOwnKey(const QKeyEvent& event) override;
    void pick(int position);

    Picking picking_;
    QStringList keys_;
    AnswerGrid* grid_;
};

} // namespace triada::trivia
