#pragma once

#include "core/trivia/text/rich_text.h"

namespace triada::trivia {

// Whether `$…$` is a formula too, as it is in other people's formats.
enum class SingleDollars { AreText, MayBeFormulas };

// Makes formulas of the `\(…\)`, `\[…\]` and `$$…$$` in a text's words. Code is left as it is.
[[nodiscard]] RichText findFormulas(RichText text, SingleDollars dollars = SingleDollars::AreText);

} // namespace triada::trivia
