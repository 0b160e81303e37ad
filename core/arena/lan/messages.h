#pragma once

#include "core/arena/lan/requests.h"
#include "core/room/messages.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// What an arena's host and guests say to each other. docs/dev/arena-protocol.md gives the spelling on the wire.
namespace triada::arena::lan {

// All that has changed since the last one on this connection.
struct Update {
    std::optional<View> view; // Without what the guest works out itself: contact, yourTurn and timeLeft.
    // As in a saved match. It comes once a match on each connection, with a view; later turns come in `commands`.
    std::optional<std::string> record;
    int first = 0; // How many turns come before `commands`.
    std::vector<Command> commands;
    Millis spentOnTurn{}; // On the one that is due now.

    bool operator==(const Update&) const = default;
};

using FromGuest = std::variant<room::Hello, room::Pong, Pick, Play, Resign, room::Bye>;
using FromHost = std::variant<room::Ping, Update, room::Bye>;

// A Bye also asks for the connection to be closed.
struct Outgoing {
    room::ConnectionId to;
    FromHost message;
};

// A token of twice this length starts with a key that lasts from one run of its program to the next.
constexpr std::size_t lastingKeyLength = 32;

} // namespace triada::arena::lan
