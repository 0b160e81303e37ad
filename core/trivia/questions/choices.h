#pragma once

#include "core/trivia/questions/shown.h"

#include <optional>
#include <string>
#include <vector>

// What the types do alike with their choices and answers.
namespace triada::trivia {

[[nodiscard]] std::vector<std::string> textsOfChoices(const std::vector<Choice>& choices);
void showChoices(const std::vector<Choice>& choices, ShownQuestion& shown);

// From 0 to 1, where it is the only one picked.
[[nodiscard]] double creditOf(const Choice& choice);

// Which of the packed texts someone means. Texts may differ only in case or accents, so a loose spelling counts only
// if it fits one alone.
[[nodiscard]] std::optional<int> findByText(const std::vector<std::string>& texts, const std::string& wanted);

[[nodiscard]] std::vector<Answer> withoutTolerances(std::vector<Answer> answers);
// The text of the first right answer, if there is one.
[[nodiscard]] std::string firstRightOf(const std::vector<Answer>& answers);

} // namespace triada::trivia
