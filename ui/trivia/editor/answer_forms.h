#pragma once

#include "ui/trivia/editor/rich_field.h"

namespace triada::trivia {

// The part of the form that belongs to one type of question.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    virtual void display(const Draft& draft) = 0;
};

// Gaps are made in the question's `wording`.
[[nodiscard]] AnswerForm* makeAnswerForm(QuestionType type, const Editor<Draft>& edit, RichField& wording);
// For a teacher: "Put in order".
[[nodiscard]] QString titleOf(QuestionType type);

} // namespace triada::trivia
