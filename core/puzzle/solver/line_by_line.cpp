#include "core/puzzle/solver/line_by_line.h"

#include "core/puzzle/solver/errand.h"

namespace triada::puzzle {
namespace {

// Moves the corner in by one line, and returns the cells that it leaves.
std::vector<Cell> shrink(Corner& corner) {
    const Corner before = corner;
    const bool last = corner.rows() == 2 && corner.columns() == 2;
    const bool row = corner.rows() >= corner.columns();
    corner.top += row ? 1 : 0;
    corner.left += last || !row ? 1 : 0;
    std::vector<Cell> line;
    for (Cell cell = 0; cell < corner.size.cells(); ++cell) {
        if (before.contains(cell) && !corner.contains(cell)) {
            line.push_back(cell);
        }
    }
    return line;
}

} // namespace

Moves solveNextLine(Board& board, Corner& corner) {
    const Board goal(board.size(), board.goal());
    CellSet free;
    for (Cell cell = 0; cell < board.size().cells(); ++cell) {
        free[cell] = corner.contains(cell);
    }
    Moves moves;
    const auto takeHome = [&](std::span<const Cell> homes) {
        std::vector<Placing> placings;
        for (const Cell home : homes) {
            placings.push_back({goal.at(home), home});
        }
        for (const Direction direction : runErrand(board, placings, free, Search::Quick)) {
            board.move(direction);
            moves.push_back(direction);
        }
    };
    const std::vector<Cell> line = shrink(corner);
    // A line's last tile cannot get in without disturbing the one before it, so they go together.
    const std::size_t together = corner.rows() == 1 ? line.size() : 2;
    for (std::size_t index = 0; index + together <= line.size(); ++index) {
        takeHome(std::span(line).subspan(index, 1));
        free[line[index]] = index + together == line.size();
    }
    takeHome(std::span(line).last(together));
    return moves;
}

} // namespace triada::puzzle
