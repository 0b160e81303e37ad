#pragma once

#include "core/trivia/questions/shown.h"

// What the editor's controls do to a draft, where that is more than setting one field.
namespace triada::trivia {

// Of the first right choice, or else the first right answer. Packed.
[[nodiscard]] std::string rightTextAmong(const std::vector<Choice>& choices, const std::vector<Answer>& answers);

[[nodiscard]] Draft blankDraft(QuestionType type = allQuestionTypes.front());
// Nothing typed for the old type is dropped, and the right answer carries over to a type that has none yet.
void changeType(Draft& draft, QuestionType type);

[[nodiscard]] bool hasGaps(const Draft& draft);

[[nodiscard]] bool isUnwritten(const std::vector<Choice>& choices);
void makeTrueOrFalse(Draft& draft, bool truth);
// With `several` it is toggled; otherwise it becomes the only right one.
void markChoice(std::vector<Choice>& choices, int index, bool several);

[[nodiscard]] bool hasWeights(const std::vector<Choice>& choices);
// They start as the credit that each choice has anyway.
void setWeights(std::vector<Choice>& choices, bool weighted, bool several);

// Its choices are written, and none is marked right.
[[nodiscard]] bool lacksKey(const Draft& draft);
// The reply's positions are those of the draft's choices.
void giveKey(Draft& draft, const Reply& reply);

enum class GapKind { Text, Number, List };

[[nodiscard]] GapKind kindOf(const Gap& gap);
// Its answers become its choices, or the other way round.
void changeKind(Gap& gap, GapKind kind);

} // namespace triada::trivia
