#pragma once

#include "core/trivia/quiz/record.h"

namespace triada::quiz {

// A player's, or a team's.
struct Standing {
    std::optional<PlayerId> player;
    int team = 0;
    Score score;       // A team has only `points` and `gained`, by its members' mean.
    int rank = 1;      // From 1. Equal points share one.
    int rowBefore = 0; // From 0, in the standings before the last question. No two share one.
};

// The best first. The removed are left out, and so are teams with no members.
[[nodiscard]] std::vector<Standing> standingsOf(const Record& record);
[[nodiscard]] std::vector<Standing> teamStandingsOf(const Record& record);
[[nodiscard]] int rankOf(const Record& record, PlayerId player);

// How many questions the player has behind them, out of Record::questionCount().
[[nodiscard]] int progressOf(const Record& record, PlayerId player);
[[nodiscard]] int finishedCount(const Record& record);

} // namespace triada::quiz
