#pragma once

#include "core/trivia/review/schedule.h"

#include <map>

// How well a player knows a bank. A question is mastered in three steps: a right answer, another at least a day later,
// and a third at least six days after that. A miss starts that question again. Time alone takes nothing away.
namespace triada::trivia {

constexpr int stepsToMastery = 3;

struct Grasp {
    int steps = 0;
    Day ripe = 0; // From this day on, a right answer is another step.

    bool operator==(const Grasp&) const = default;
};

// By question key.
using Grasps = std::unordered_map<std::string, Grasp>;

// What they become after more answers, oldest first.
[[nodiscard]] Grasps graspsAfter(std::span<const PastAnswer> answers, Grasps grasps = {});

struct Mastery {
    // Percentages: above 0 from the first step, and 100 only when every question is mastered.
    int ofAll = 0;
    std::map<std::string, int> byCategory;
    // Known but not yet mastered, and ready for their next step. Those that have waited longest come first.
    std::vector<QuestionPtr> ripe;
};

[[nodiscard]] Mastery masteryOf(const Grasps& grasps, std::span<const QuestionPtr> questions, Day today);

} // namespace triada::trivia
