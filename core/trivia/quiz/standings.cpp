#include "core/trivia/quiz/standings.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace triada::quiz {
namespace {

std::vector<Standing> ranked(std::vector<Standing> standings) {
    std::ranges::sort(standings, {},
                      [](const Standing& each) { return std::tuple(-each.score.points, each.player, each.team); });
    std::vector<std::pair<Points, int>> before; // Those who were level then have the order that they have now.
    for (int row = 0; row < std::ssize(standings); ++row) {
        const Score& score = standings[row].score;
        const bool tied = row > 0 && score.points == standings[row - 1].score.points;
        standings[row].rank = tied ? standings[row - 1].rank : row + 1;
        before.emplace_back(-(score.points - score.gained), row);
    }
    std::ranges::sort(before);
    for (int row = 0; row < std::ssize(before); ++row) {
        standings[before[row].second].rowBefore = row;
    }
    return standings;
}

Points meanOf(Points sum, std::size_t count) {
    return std::llround(static_cast<double>(sum) / static_cast<double>(count));
}

} // namespace

std::vector<Standing> standingsOf(const Record& record) {
    std::vector<Standing> standings;
    for (const Player& player : record.members()) {
        standings.push_back({player.id, player.team, player.score});
    }
    return ranked(std::move(standings));
}

std::vector<Standing> teamStandingsOf(const Record& record) {
    std::map<int, std::vector<Score>> scoresByTeam;
    for (const Player& player : record.members()) {
        scoresByTeam[player.team].push_back(player.score);
    }
    std::vector<Standing> teams;
    for (const auto& [team, scores] : scoresByTeam) {
        Score sum;
        for (const Score& score : scores) {
            sum.points += score.points;
            sum.gained += score.gained;
        }
        const Points mean = meanOf(sum.points, scores.size());
        teams.push_back({.team = team, .score = {mean, mean - meanOf(sum.points - sum.gained, scores.size())}});
    }
    return ranked(std::move(teams));
}

int rankOf(const Record& record, PlayerId player) {
    const Points points = record.player(player).score.points;
    const auto isAhead = [points](const Player& other) { return other.score.points > points; };
    return 1 + static_cast<int>(std::ranges::count_if(record.members(), isAhead));
}

int progressOf(const Record& record, PlayerId player) {
    const Player& who = record.player(player);
    return std::min(who.place + (who.open ? 0 : 1), record.questionCount());
}

int finishedCount(const Record& record) {
    const auto isDone = [&](const Player& player) { return progressOf(record, player.id) == record.questionCount(); };
    return static_cast<int>(std::ranges::count_if(record.members(), isDone));
}

} // namespace triada::quiz
