#pragma once

#include "core/puzzle/board.h"

#include <bitset>

namespace triada::puzzle {

using CellSet = std::bitset<Size::mostCells>;

// A tile, and where it is wanted.
struct Placing {
    Tile tile;
    Cell cell;

    bool operator==(const Placing&) const = default;
};

enum class Search : std::uint8_t {
    Quick,
    Shortest, // For one tile, or for several that are near their cells.
};

// The moves that take up to three tiles where they are wanted, minding no other tile. The blank enters only `free`
// cells, and there must be a way.
[[nodiscard]] Moves runErrand(const Board& board, std::span<const Placing> placings, const CellSet& free,
                              Search search);

} // namespace triada::puzzle
