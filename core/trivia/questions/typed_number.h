#pragma once

#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/shown.h"

#include <optional>
#include <string>
#include <vector>

// Reading what a player typed where a number is asked for. It uses only what the player is shown, so every screen can
// tell at once whether the text may be submitted.
namespace triada::trivia {

struct NumberQuestion {
    std::string question; // Plain.
    std::string unit;
    NumberFormat format;
};

struct TypedNumber {
    std::vector<Ratio> readings; // Two for "42.195".
    std::string spelling;        // Without its unit: a bare number, a fraction's spelling, or empty for words.
    bool reduced = true;
    std::optional<int> otherUnit;
};

[[nodiscard]] std::optional<TypedNumber> readTypedNumber(std::string_view typed, const NumberQuestion& field);

} // namespace triada::trivia
