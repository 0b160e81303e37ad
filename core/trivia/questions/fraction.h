#pragma once

#include "core/trivia/questions/decimal.h"

#include <optional>
#include <string>
#include <string_view>

namespace triada::trivia {

// An exact value that a decimal may not be able to spell.
struct Ratio {
    Decimal numerator;
    Decimal denominator{false, "1", 0}; // Positive.
};

struct Fraction {
    Ratio value;
    std::string spelling; // In ASCII, with no space but that of a mixed number: "-1 1/2".
    bool reduced = true;
    double approximately = 0;
};

// "3/4", "¾", "1 1/2" or "1½", with a sign or not, and at most 9 digits in each part.
[[nodiscard]] std::optional<Fraction> parseFraction(std::string_view text);

// A file's numeric answer: a number, as parseNumber reads it, or a fraction.
[[nodiscard]] std::optional<Ratio> parseNumericAnswer(std::string_view text);

} // namespace triada::trivia
