#include "core/arena/lan/view.h"

#include <algorithm>

namespace triada::arena::lan {

bool View::ready() const {
    return !started && std::ssize(seats) >= minPlayers && std::ranges::all_of(seats, &Seat::picked);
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
