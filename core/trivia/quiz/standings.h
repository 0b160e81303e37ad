#pragma once

#include "core/trivia/quiz/record.h"

namespace triada::quiz {

// Equal points share a rank, which counts from 1.
struct Standing {
    PlayerId player{};
    Score score;
    int rank = 1;
    int previousRank = 1; // Before the last question.
};

struct TeamStanding {
    int team = 0;
    int members = 0;
    Points points = 0; // The members' mean, rounded.
    Points gained = 0;
    int rank = 1;
    int previousRank = 1;
};

// The best first. The removed are left out, and so are teams with no members.
[[nodiscard]] std::vector<Standing> standingsOf(const Record& record);
[[nodiscard]] std::vector<TeamStanding> teamStandingsOf(const Record& record);
[[nodiscard]] int rankOf(const Record& record, PlayerId player);

// How many questions the player has behind them, out of Record::questionCount().
[[nodiscard]] int progressOf(const Record& record, PlayerId player);

} // namespace triada::quiz
