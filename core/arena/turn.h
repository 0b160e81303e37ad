#pragma once

#include "core/arena/blow.h"
#include "core/arena/grid.h"

#include <optional>
#include <variant>

namespace triada::arena {

// A player's number: its place in the turn order, from 0.
using PlayerId = int;

struct Turn {
    Step step;
    std::optional<PlayerId> target;

    bool operator==(const Turn&) const = default;
};

struct Resignation {
    bool operator==(const Resignation&) const = default;
};

using Command = std::variant<Turn, Resignation>;

enum class Refusal { TooFar, OffBoard, CellTaken, Rock, NoPath, MatchOver };

struct Wound {
    PlayerId victim = 0;
    Health damage;
    Health left;

    [[nodiscard]] bool fatal() const { return left == Health{}; }
    bool operator==(const Wound&) const = default;
};

// An attack that could not be made.
struct Miss {
    PlayerId target = 0;     // As it was given, which may be any number at all.
    bool outOfReach = false; // Otherwise the number is the attacker's own, a fallen hero's or nobody's.

    bool operator==(const Miss&) const = default;
};

// What one command did, in the order it happened.
struct Events {
    int round = 0;
    PlayerId actor = 0;
    Cell from;
    Cell to;
    bool resigned = false;
    bool attackImpossible = false;
    std::optional<Wound> strike;
    std::optional<Wound> storm;
    std::optional<PlayerId> winner;
    std::optional<Blow> blow; // The sum behind `strike`.
    std::optional<Miss> miss; // What is behind `attackImpossible`.

    bool operator==(const Events&) const = default;
};

} // namespace triada::arena
