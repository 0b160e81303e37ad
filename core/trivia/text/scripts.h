#pragma once

#include "core/trivia/text/rich_text.h"

namespace triada::trivia {

// "2" becomes "²" or "₂". Where Unicode lacks a character, the whole is written "^(…)" or "_(…)".
[[nodiscard]] std::string inPlainScript(std::string_view text, Script script);

} // namespace triada::trivia
