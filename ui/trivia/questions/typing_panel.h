#pragma once

#include "ui/trivia/questions/answer_panel.h"

class QLineEdit;

namespace triada::trivia {

// The field for a number or a text ("answer"), with its unit.
class TypingPanel final : public AnswerPanel {
    Q_OBJECT

public:
    enum class Typing { Number, Text };

    TypingPanel(const ShownQuestion& question, Typing typing);

    [[nodiscard]] QWidget* firstFocus() const override;
    void lock(const std::optional<Reply>& given) override;
    void reveal(const Reveal& reveal) override;

private:
    [[nodiscard]] QString adviceFor(Typing typing) const;
    [[nodiscard]] std::optional<Reply> replyToSend() override;
    bool takeOwnKey(const QKeyEvent& /*event*/) override { return false; }
    void scaleField(int textPixels) override;

    QLineEdit* field_;
    Label* unit_;
};

// A field for an answer, or for a gap of one.
[[nodiscard]] QLineEdit* makeAnswerField(const QString& name, bool numeric);

} // namespace triada::trivia
