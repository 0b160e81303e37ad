#pragma once

#include "core/trivia/questions/shown.h"
#include "core/trivia/questions/typed_number.h"

#include <string_view>
#include <vector>

// Judging what was typed against the answers that a file lists, for a whole question or for one gap.
// docs/dev/judging.md has the rules.
namespace triada::trivia {

// Right with full credit, and otherwise wrong. The credit is kept within 0 and 1, and rid of rounding errors.
[[nodiscard]] Judgement judgementOf(double credit);

struct TextRules {
    std::string_view question; // Plain.
    bool exact = false;
    bool articlesCount = false;
};

[[nodiscard]] Judgement judgeText(std::string_view typed, const std::vector<Answer>& answers, const TextRules& rules);

struct NumberRules {
    std::string_view question; // Plain.
    std::string_view unit;
    std::vector<OtherUnit> otherUnits;
    bool exact = false;
};

// All that a player may know of how to type it.
[[nodiscard]] NumberFormat numberFormatOf(const std::vector<Answer>& answers, const std::vector<OtherUnit>& otherUnits);
[[nodiscard]] Judgement judgeNumber(std::string_view typed, const std::vector<Answer>& answers,
                                    const NumberRules& rules);

} // namespace triada::trivia
