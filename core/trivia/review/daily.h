#pragma once

#include "core/trivia/review/schedule.h"

// The daily round. Its questions follow from the Julian day and the bank alone, so they are the same on every machine.
namespace triada::trivia {

constexpr int dailyLength = 10;

// The easiest first. The bank's order makes no difference. The bank is shuffled and cut into as many rounds as it can
// fill, one for each day, and then shuffled anew.
[[nodiscard]] std::vector<QuestionPtr> dailyQuestions(std::span<const QuestionPtr> bank, Day day);

struct DayRun {
    int inARow = 0; // Up to today, or up to yesterday while today's round is still to be played.
    int inAll = 0;
};

// The days are those whose round was played: each once, the earliest first.
[[nodiscard]] DayRun runOf(std::span<const Day> played, Day today);

} // namespace triada::trivia
