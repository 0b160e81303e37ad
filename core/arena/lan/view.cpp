#include "core/arena/lan/view.h"

#include <algorithm>

namespace triada::arena::lan {

bool View::ready() const {
    return !started && std::ssize(seats) >= minPlayers && std::ranges::all_of(seats, &Seat::picked);
}

void addTurn(View& view, const Record& record, Millis spentOnTurn) {
    const Seat& seat = view.seats.at(record.match().current().id);
    const bool awaited = !record.match().over() && !seat.bot && seat.presence == Presence::Present && !seat.resigning;
    view.yourTurn = awaited && seat.yours;
    if (awaited && view.options.turnClock) {
        view.timeLeft = timeUntil(*view.options.turnClock, spentOnTurn);
    }
}

bool isLegal(const Turn& turn, const Match& match) {
    const PlayerId target = turn.target.value_or(0);
    return target >= 0 && target < maxPlayers && !match.refusalOf(turn.step);
}

Record againstBots(const Record& record, const View& view) {
    Setup setup = record.setup();
    for (std::size_t id = 0; id < setup.players.size(); ++id) {
        if (!setup.players[id].bot && !view.seats.at(id).yours) {
            setup.players[id].bot = standInLevel;
        }
    }
    Record result(std::move(setup));
    for (const Command& command : record.commands()) {
        result.play(command);
    }
    return result;
}

} // namespace triada::arena::lan
