#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/draft.h"

namespace triada::trivia {

// Shuffles as far as the meaning allows. "None of the above" goes last, and nothing moves if a choice points at
// particular others ("A and B") or if each carries its own letter.
void shuffleChoices(std::vector<Choice>& choices, Random& random);
// The same, as the position that each choice came from.
[[nodiscard]] std::vector<int> shuffledOrder(const std::vector<Choice>& choices, Random& random);
// Whether a shuffle that knew none of that would spoil them.
[[nodiscard]] bool dependOnTheirOrder(const std::vector<Choice>& choices);
// Whether choices, as shown, must be labelled A, B, C… because one speaks of others by their letters ("A y B").
[[nodiscard]] bool referToLetters(const std::vector<std::string>& choices);

// 0, 1, 2…
[[nodiscard]] std::vector<int> firstPositions(std::size_t count);

} // namespace triada::trivia
