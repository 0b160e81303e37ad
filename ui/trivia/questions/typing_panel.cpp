#include "ui/trivia/questions/typing_panel.h"

#include "core/trivia/questions/unicode.h"
#include "core/trivia/text/rich_text.h"
#include "ui/common/keys.h"

#include <QLineEdit>

namespace triada::trivia {

QLineEdit* makeAnswerField(const QString& name, bool numeric) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(maxTextLength);
    field->setAlignment(Qt::AlignCenter);
    field->setInputMethodHints(numeric ? Qt::ImhPreferNumbers : Qt::ImhNoPredictiveText);
    return field;
}

TypingPanel::TypingPanel(const ShownQuestion& question, Typing typing)
    : AnswerPanel(question),
      field_(makeAnswerField("answer", typing == Typing::Number)),
      unit_(new Label(QString::fromStdString(question.unit))) {
    const bool numeric = typing == Typing::Number;
    field_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    field_->setAccessibleName(numeric ? tr("Your answer, a number") : tr("Your answer"));
    field_->setAccessibleDescription(numeric ? unit_->text() : adviceFor(typing));
    unit_->setElided(true);
    limitWidth(30);
    addSubmitBar(adviceFor(typing), makeBox(makeRow({field_, unit_}, spacing::medium)));
    unit_->setVisible(!question.unit.empty());
    connect(field_, &QLineEdit::textEdited, this, &TypingPanel::noteChange);
}

QString TypingPanel::adviceFor(Typing typing) const {
    if (typing == Typing::Number) {
        return question().number.fractions
                   ? tr("Type a number or a fraction, as in 3/4, and press %1.").arg(keyName(Qt::Key_Enter))
                   : tr("Type a number and press %1.").arg(keyName(Qt::Key_Enter));
    }
    return question().exact
               ? tr("Type your answer and press %1. Capitals and accents count here.").arg(keyName(Qt::Key_Enter))
               : tr("Type your answer and press %1.").arg(keyName(Qt::Key_Enter));
}

QWidget* TypingPanel::firstFocus() const {
    return isOpen() ? field_ : nullptr;
}

void TypingPanel::scaleField(int textPixels) {
    field_->setFont(answerFont(textPixels * 5 / 4));
    unit_->setFont(answerFont(textPixels));
    unit_->setMaximumWidth(10 * textPixels);
}

std::optional<Reply> TypingPanel::replyToSend() {
    const std::string typed = field_->text().toStdString();
    if (isReadable(typed, question())) {
        return typed;
    }
    complain(isBlank(typed) ? tr("Type your answer first.") : tr("That is not a number. Use digits, as in 42 or 3.5."));
    field_->setFocus();
    field_->selectAll();
    return std::nullopt;
}

void TypingPanel::lock(const std::optional<Reply>& given) {
    AnswerPanel::lock(given);
    field_->setReadOnly(true);
}

void TypingPanel::reveal(const Reveal& reveal) {
    Correction row{.right = reveal.judgement.verdict == Verdict::Right, .solution = Content{reveal.solution.text}};
    if (const auto* typed = reveal.given ? std::get_if<std::string>(&*reveal.given) : nullptr) {
        row.given = Content{*typed};
        const QString solution = QString::fromStdString(plainOf(reveal.solution.text));
        if (row.right && QString::fromStdString(*typed).simplified().compare(solution, Qt::CaseInsensitive) == 0) {
            row.solution.reset();
        }
    }
    showCorrections({row}, AnswerButton::Mark::Right);
}

} // namespace triada::trivia
