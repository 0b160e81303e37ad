#pragma once

#include "core/puzzle/board.h"

namespace triada::puzzle {

// What the four arrows move. Whatever shows an arrow to the player asks this which one will work.
struct Arrows {
    bool moveTile = false;

    [[nodiscard]] Direction keyFor(Direction move) const { return moveTile ? opposite(move) : move; }
    [[nodiscard]] Direction moveFor(Direction key) const { return keyFor(key); }
};

struct Hint {
    Moves moves; // One or more.
    Arrows arrows;

    [[nodiscard]] Direction key() const { return arrows.keyFor(moves.front()); }
    // Where the tile to slide is.
    [[nodiscard]] Cell cellOn(const Board& board) const { return board.blank() + board.size().stride(moves.front()); }
};

} // namespace triada::puzzle
