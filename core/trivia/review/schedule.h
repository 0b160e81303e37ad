#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/question.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

// When missed questions come back: Wozniak's SM-2, with a right answer graded 4 and a miss graded 2. The schedule
// follows from the answer history alone.
namespace triada::trivia {

// Of the player's own calendar, counted from any fixed day.
using Day = std::int64_t;

constexpr Day firstInterval = 1;
constexpr Day secondInterval = 6;

struct PastAnswer {
    std::string key; // See keyOf().
    bool right = false;
    Day day = 0;
};

struct Recall {
    int repetitions = 0; // Right answers, each given when due, since the last miss.
    int easePercent = 250;
    Day interval = 0;
    Day due = 0;

    bool operator==(const Recall&) const = default;
};

// Only questions that were missed at some time, by key.
using Schedule = std::unordered_map<std::string, Recall>;

// The history runs oldest first.
[[nodiscard]] Schedule scheduleOf(std::span<const PastAnswer> history);
// What a schedule becomes after more answers.
[[nodiscard]] Schedule scheduleOf(std::span<const PastAnswer> later, Schedule schedule);

struct ReviewPlan {
    std::vector<QuestionPtr> due; // The longest overdue first.
    std::optional<Day> nextDay;   // When the first of the others falls due.
};

[[nodiscard]] ReviewPlan planReview(const Schedule& schedule, std::span<const QuestionPtr> questions, Day today);

constexpr int longestReview = 20;

// The most pressing questions, shuffled so that their order is no cue.
[[nodiscard]] std::vector<QuestionPtr> dealReview(const ReviewPlan& plan, Random& random);

} // namespace triada::trivia
