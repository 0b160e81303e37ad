#pragma once

#include "core/puzzle/solver/errand.h"

// The method that people use, as a run of small tasks. Rows are finished from the top, a tile at a time. The last tile
// of a row cannot get in without moving the one before it, so those two go in as a pair, A and B:
//
//     Park      Bring     Turn
//     . A       . A       A B
//     . .       . B       . _
//
// If B is in A's place when A is parked, it cannot get out. It is first taken two rows away (Free), and A is parked
// again. The last two rows are finished from the left, a column at a time, by the same trick on its side. The three
// tiles that remain can only go round.

namespace triada::puzzle {

struct Task {
    enum class Kind : std::uint8_t { Place, Park, Free, ParkAgain, Bring, Turn, Rotate, Done };

    Kind kind = Kind::Done;
    CellSet finished;
    std::vector<Placing> group;  // The one, two or three tiles that are finished next, with their homes.
    std::vector<Placing> errand; // Those of them to move now, and where to.
    bool inLastRows = false;

    bool operator==(const Task&) const = default;
};

// Follows a player through the method. The task is read from the board, so any move is allowed. Two things are
// remembered, so that the task does not flip back and forth: that a trapped tile is being freed, and the way back from
// a slip, which is a move that spoils earlier work.
class Lesson {
public:
    // A player who goes further than this after a slip is given the task that the board now calls for.
    static constexpr int longestWayBack = Size::longestSide;

    // The board must be solvable.
    explicit Lesson(const Board& board);

    // The move must be possible.
    void follow(Direction move);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Task& task() const { return task_; }
    // The tile that a slip moved, until the slip is mended.
    [[nodiscard]] std::optional<Tile> slipped() const;

    // The way back from a slip, or else the fewest moves that do the task and spoil nothing. Each of them leaves a
    // shorter way or a later task, so following it always arrives.
    [[nodiscard]] Moves way() const;
    // As much of `way` as makes one idea: when a single tile is travelling, up to its next move.
    [[nodiscard]] Moves firstLegOf(Moves way) const;

private:
    [[nodiscard]] Task nextTask() const;

    Board board_;
    Task task_;
    Moves wayBack_; // Last move first.
    Tile slipped_ = blankTile;
};

} // namespace triada::puzzle
