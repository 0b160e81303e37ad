#pragma once

#include "core/trivia/text/rich_text.h"

namespace triada::trivia {

// Whether `$…$` is a formula too, as it is in other people's formats.
enum class SingleDollars { AreText, MayBeFormulas };

// Makes formulas of the `\(…\)`, `\[…\]` and `$$…$$` in a text's words. Code is left as it is.
[[nodiscard]] RichText findFormulas(RichText text, SingleDollars dollars = SingleDollars::AreText);

// A formula between its delimiters.
[[nodiscard]] std::string sourceOf(const Run& formula);

// Whether that run gets a line of its own. Many write `$$…$$` for every formula, so a display formula only does if it
// ends its line and is the only one on it.
[[nodiscard]] bool standsAlone(const std::vector<Run>& runs, std::size_t index);

} // namespace triada::trivia
