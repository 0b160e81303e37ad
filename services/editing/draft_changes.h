#pragma once

#include "core/trivia/questions/draft.h"

namespace triada::trivia {

[[nodiscard]] Draft blankDraft(QuestionType type = QuestionType::SingleChoice);
// Nothing typed for the old type is dropped, and the right answer carries over to a type that has none yet.
void changeType(Draft& draft, QuestionType type);

} // namespace triada::trivia
