#pragma once

#include "services/common/language.h"

#include <string_view>

namespace triada::trivia {

// The name of a mathematical symbol or function. One that has none, such as a Latin letter, is returned as it is.
[[nodiscard]] QString spokenSymbol(std::string_view symbol, Language language);

} // namespace triada::trivia
