#pragma once

namespace triada::net {

// The games that are played over TCP frames and found by broadcast. Each has a protocol and a version of its own.
enum class GameKind { Duel, Arena };

[[nodiscard]] constexpr int protocolVersionOf(GameKind kind) {
    constexpr int duel = 1;
    constexpr int arena = 1;
    return kind == GameKind::Duel ? duel : arena;
}

// What those who look for an arena are told of it. A duel is listed only while it waits, and tells neither.
struct Turnout {
    int players = 0;
    bool underWay = false;

    bool operator==(const Turnout&) const = default;
};

} // namespace triada::net
