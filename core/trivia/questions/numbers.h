#pragma once

#include "core/trivia/questions/decimal.h"
#include "core/trivia/questions/unicode.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triada::trivia {

// With single spaces and none at the ends, nothing invisible, and ASCII's digits, minus, apostrophe and slash.
[[nodiscard]] std::string tidiedNumber(std::string_view text, LetterCase letterCase);

// Whether a text is a number in digits, with or without that unit. A question takes more: see isReadable (shown.h).
[[nodiscard]] bool isReadableNumber(std::string_view typed, std::string_view unit);

// The text without its spaces, its leading + and the unit, and with an ASCII minus.
[[nodiscard]] std::string bareNumber(std::string_view text, std::string_view unit = {});

// What a player may mean by a bare number: nothing, one value, or two for "42.195".
[[nodiscard]] std::vector<Decimal> readingsOf(std::string_view bare);

// A number as a file spells it: a lone point or comma is always the decimal mark.
[[nodiscard]] std::optional<Decimal> parseNumber(std::string_view text);

// Whether the lone mark of a file's number might have been meant to group thousands, as in "1.500".
[[nodiscard]] bool couldBeThousands(std::string_view text);

} // namespace triada::trivia
