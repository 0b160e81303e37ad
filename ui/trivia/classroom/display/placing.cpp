#include "ui/trivia/classroom/display/placing.h"

#include <algorithm>

namespace triada::trivia {

QString Placing::spoken() const {
    return tr("Place %1: %2, %Ln point(s)", nullptr, static_cast<int>(score.points)).arg(QString::number(rank), name);
}

std::vector<Placing> placingsOf(const quiz::Record& record, int most) {
    std::vector<Placing> placings;
    for (const quiz::Standing& each : record.settings().teams > 0 ? teamStandingsOf(record) : standingsOf(record)) {
        placings.push_back(each.player ? Placing{each, QString::fromStdString(record.player(*each.player).name.text()),
                                                 indexOf(*each.player)}
                                       : Placing{each, Placing::teamName(each.team), each.team});
    }
    placings.resize(std::min<std::size_t>(placings.size(), most));
    return placings;
}

std::vector<Placing> leadersOf(const quiz::Record& record, int most) {
    std::vector<Placing> leaders = placingsOf(record, most);
    std::erase_if(leaders, [&record](const Placing& each) {
        const auto isBehind = [&each](const quiz::Player& other) { return other.score.points < each.score.points; };
        const bool last = each.rank > 1 && std::ranges::none_of(record.members(), isBehind);
        return each.player && (last || each.score.points == 0);
    });
    return leaders;
}

} // namespace triada::trivia
