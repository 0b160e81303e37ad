#include "core/trivia/quiz/standings.h"

#include <algorithm>
#include <cmath>

namespace triada::quiz {
namespace {

// Sorts the best first, with ties in the order of `id`, and sets that rank of each.
template <class Entry, class Id, class PointsOf>
void rankBy(std::vector<Entry>& entries, Id Entry::* id, int Entry::* rank, PointsOf pointsOf) {
    std::ranges::sort(entries, {}, [&](const Entry& entry) { return std::pair(-pointsOf(entry), entry.*id); });
    for (int place = 0; place < std::ssize(entries); ++place) {
        const bool tied = place > 0 && pointsOf(entries[place]) == pointsOf(entries[place - 1]);
        entries[place].*rank = tied ? entries[place - 1].*rank : place + 1;
    }
}

Points meanOf(Points sum, int count) {
    return std::llround(static_cast<double>(sum) / count);
}

} // namespace

std::vector<Standing> standingsOf(const Record& record) {
    std::vector<Standing> standings;
    for (const Player& player : record.players()) {
        if (!player.removed) {
            standings.push_back({player.id, player.score});
        }
    }
    rankBy(standings, &Standing::player, &Standing::previousRank,
           [](const Standing& each) { return each.score.points - each.score.gained; });
    rankBy(standings, &Standing::player, &Standing::rank, [](const Standing& each) { return each.score.points; });
    return standings;
}

std::vector<TeamStanding> teamStandingsOf(const Record& record) {
    std::vector<TeamStanding> teams;
    for (int team = 0; team < record.settings().teams; ++team) {
        TeamStanding sum{.team = team};
        for (const Player& player : record.players()) {
            if (player.team == team && !player.removed) {
                ++sum.members;
                sum.points += player.score.points;
                sum.gained += player.score.gained;
            }
        }
        if (sum.members > 0) {
            const Points mean = meanOf(sum.points, sum.members);
            teams.push_back({team, sum.members, mean, mean - meanOf(sum.points - sum.gained, sum.members)});
        }
    }
    rankBy(teams, &TeamStanding::team, &TeamStanding::previousRank,
           [](const TeamStanding& each) { return each.points - each.gained; });
    rankBy(teams, &TeamStanding::team, &TeamStanding::rank, [](const TeamStanding& each) { return each.points; });
    return teams;
}

int rankOf(const Record& record, PlayerId player) {
    const Points points = record.player(player).score.points;
    return 1 + static_cast<int>(std::ranges::count_if(record.players(), [=](const Player& other) {
               return !other.removed && other.score.points > points;
           }));
}

int progressOf(const Record& record, PlayerId player) {
    const Player& who = record.player(player);
    return std::min(who.place + (who.open ? 0 : 1), record.questionCount());
}

} // namespace triada::quiz
