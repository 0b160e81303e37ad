#pragma once

#include "core/arena/lan/view.h"
#include "core/room/seat_id.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triada::arena::lan {

// A guest's computer goes by its seat in the room. Nothing stands for the host's.
using Computer = std::optional<room::SeatId>;

// Who sits at a table and who watches, and what each computer may know of them.
class Seating {
public:
    struct Place {
        Seat seat; // With its class, hidden or not.
        Computer owner;
        Millis awaySince{};
    };

    [[nodiscard]] std::vector<Place>& places() { return places_; }
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    // Null if there is none.
    [[nodiscard]] Place* find(SeatId id);
    [[nodiscard]] Place* placeOf(room::SeatId guest);
    // Whether that guest watches, or has a seat to come back to.
    [[nodiscard]] bool holds(room::SeatId guest) const;

    // These two do nothing if there is no room, or if nothing is left of the name once it is tidied.
    void addSeat(std::string_view name, std::optional<BotLevel> bot, std::optional<HeroClass> heroClass);
    void addWatcher(room::SeatId guest, std::string_view name);

    void removeWatcher(room::SeatId guest);
    // Frees the seats of those who are not present, and gives what is free to the watchers who came first.
    void closeRanks();

    // Its seats and watchers.
    [[nodiscard]] View viewFor(Computer computer) const;

private:
    struct Watcher {
        room::SeatId guest;
        std::string name;
    };

    [[nodiscard]] std::string distinctName(std::string_view wanted) const;

    std::vector<Place> places_;
    std::vector<Watcher> watchers_;
    int nextSeat_ = 0;
};

} // namespace triada::arena::lan
