#pragma once

#include "core/arena/lan/view.h"

#include <variant>

// What a computer may ask of the table. A request that is not that computer's to make, or that comes at the wrong
// time, changes nothing.
namespace triada::arena::lan {

// In the lobby, for a seat of one's own. It can be changed until the match starts.
struct Pick {
    SeatId seat{};
    HeroClass heroClass = HeroClass::Warrior;
    bool hidden = false;
    bool operator==(const Pick&) const = default;
};

// It names its match and its turn, so that a late or repeated one cannot land on another.
struct Play {
    int match = 0;
    int number = 0; // How many turns the record held.
    Turn turn;
    bool operator==(const Play&) const = default;
};

// At any time in a match. The person stays, and watches.
struct Resign {
    int match = 0;
    SeatId seat{};
    bool operator==(const Resign&) const = default;
};

// The rest are the host's alone, and are for the lobby unless they say otherwise.

struct SetOptions {
    Options options;
};

// A bot, or one more person at the host. Those who join from other computers get their seats by themselves.
struct AddSeat {
    std::string name;
    std::optional<BotLevel> bot;
    std::optional<HeroClass> heroClass;
};

struct SetLevel {
    SeatId seat{};
    BotLevel level = BotLevel::Easy;
};

// A person at another computer is sent away. In a match it works only on those, and their hero resigns.
struct RemoveSeat {
    SeatId seat{};
};

struct Start {};

// Back to the lobby, once the match is over or only bots stand. Watchers take the seats that are free.
struct Reopen {};

using Request = std::variant<Pick, Play, Resign, SetOptions, AddSeat, SetLevel, RemoveSeat, Start, Reopen>;

} // namespace triada::arena::lan
