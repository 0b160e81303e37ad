#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

// What a room and its peers say to each other, whatever the game. Each protocol spells these in its own way.
namespace triada::room {

using ConnectionId = std::int64_t;

// Why a connection ends.
enum class Reason {
    Leaving,
    OtherVersion,
    Full,
    CodeNeeded,
    WrongCode,
    TooManyTries,
    MatchOver, // The room is closed, or the seat asked for is no longer held.
    Busy,
    Silent,
    Garbled,
    TooLarge,
    Flooding,
    Locked,
    Removed,
    Replaced,  // A newer connection has the seat.
    OtherGame, // The caller wants a duel and this is an arena, or the reverse.
};

struct Hello {
    std::string nickname;
    std::string code;
    std::string token;                 // The peer's own secret, by which it takes its seat back.
    bool resume = false;               // It wants that seat, and no other.
    std::vector<std::string> features; // What it can do beyond its game's first protocol.
    bool operator==(const Hello&) const = default;
};

struct Ping {
    int nonce = 0;
    bool operator==(const Ping&) const = default;
};

struct Pong {
    int nonce = 0;
    bool operator==(const Pong&) const = default;
};

// The last message on a connection.
struct Bye {
    Reason reason = Reason::Leaving;
    bool operator==(const Bye&) const = default;
};

using FromPeer = std::variant<Hello, Pong, Bye>;

// Picks the room's messages out of all that a game's peer may say.
template <class... Messages>
[[nodiscard]] std::optional<FromPeer> roomMessageIn(const std::variant<Messages...>& received) {
    return std::visit(
        []<class Message>(const Message& message) -> std::optional<FromPeer> {
            if constexpr (std::is_constructible_v<FromPeer, Message>) {
                return message;
            } else {
                return std::nullopt;
            }
        },
        received);
}

// After a Bye, the connection is to be closed.
struct Outgoing {
    ConnectionId to;
    std::variant<Ping, Bye> message;
};
using Outbox = std::vector<Outgoing>;

} // namespace triada::room
