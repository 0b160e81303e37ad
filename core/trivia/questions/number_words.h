#pragma once

#include <optional>
#include <string_view>

namespace triada::trivia {

// A whole number from -1,000 to 1,000 in Spanish or English words: "veintiún", "a hundred and five", "menos tres".
[[nodiscard]] std::optional<int> parseNumberWords(std::string_view text);

} // namespace triada::trivia
