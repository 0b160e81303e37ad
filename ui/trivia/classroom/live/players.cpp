#include "ui/trivia/classroom/live/players.h"

#include "core/trivia/quiz/standings.h"
#include "ui/trivia/screens/avatar.h"

#include <algorithm>

namespace triada::trivia {
namespace {

// Those who were level keep their order, so that no two rows start in one place.
template <class Standings>
int rowBefore(const Standings& standings, int row) {
    int ahead = 0;
    for (int other = 0; other < std::ssize(standings); ++other) {
        ahead += std::pair(standings[other].previousRank, other) < std::pair(standings[row].previousRank, row) ? 1 : 0;
    }
    return ahead;
}

std::vector<Placing> leadingTeams(const quiz::Record& record, int most) {
    const std::vector<quiz::TeamStanding> standings = quiz::teamStandingsOf(record);
    std::vector<Placing> leaders;
    for (int row = 0; row < std::min<int>(most, static_cast<int>(standings.size())); ++row) {
        const quiz::TeamStanding& team = standings[row];
        leaders.push_back({.rank = team.rank,
                           .name = Placing::teamName(team.team),
                           .avatar = team.team,
                           .hue = hueOfPlayer(team.team),
                           .points = static_cast<int>(team.points),
                           .gained = static_cast<int>(team.gained),
                           .rowBefore = rowBefore(standings, row)});
    }
    return leaders;
}

} // namespace

std::vector<PupilBoard::Chip> chipsOf(const quiz::Quiz& quiz, bool withProgress) {
    const quiz::Record& record = quiz.record();
    const bool inTeams = record.settings().teams > 0;
    std::vector<PupilBoard::Chip> chips;
    for (const quiz::Player& player : record.players()) {
        if (!player.removed) {
            chips.push_back({.avatar = indexOf(player.id),
                             .hue = hueOfPlayer(inTeams ? player.team : indexOf(player.id)),
                             .name = QString::fromStdString(player.name.text()),
                             .team = inTeams ? std::optional(player.team) : std::nullopt,
                             .away = quiz.isAway(player.id),
                             .done = withProgress ? std::optional(quiz::progressOf(record, player.id)) : std::nullopt});
        }
    }
    return chips;
}

std::vector<Placing> leadersOf(const quiz::Record& record, int most) {
    if (record.settings().teams > 0) {
        return leadingTeams(record, most);
    }
    const std::vector<quiz::Standing> standings = quiz::standingsOf(record);
    std::vector<Placing> leaders;
    for (int row = 0; row < std::min<int>(most, static_cast<int>(standings.size())); ++row) {
        const quiz::Standing& pupil = standings[row];
        if (pupil.score.points == 0 || (pupil.rank > 1 && pupil.rank == standings.back().rank)) {
            break;
        }
        leaders.push_back({.rank = pupil.rank,
                           .name = QString::fromStdString(record.player(pupil.player).name.text()),
                           .avatar = indexOf(pupil.player),
                           .hue = hueOfPlayer(indexOf(pupil.player)),
                           .points = static_cast<int>(pupil.score.points),
                           .gained = static_cast<int>(pupil.score.gained),
                           .rowBefore = rowBefore(standings, row),
                           .streak = pupil.score.streak});
    }
    return leaders;
}

int finishedCount(const quiz::Record& record) {
    return static_cast<int>(std::ranges::count_if(record.players(), [&record](const quiz::Player& player) {
        return !player.removed && quiz::progressOf(record, player.id) == record.questionCount();
    }));
}

} // namespace triada::trivia
