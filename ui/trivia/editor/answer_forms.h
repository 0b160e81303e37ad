#pragma once

#include "ui/trivia/editor/rich_field.h"

namespace triada::trivia {

// The part of the form that belongs to one type of question. Gaps are made in the question's `wording`.
[[nodiscard]] QWidget* makeAnswerForm(QuestionType type, const Binding<Draft>& draft, RichField& wording);
// For a teacher: "Put in order".
[[nodiscard]] QString titleOf(QuestionType type);

} // namespace triada::trivia
