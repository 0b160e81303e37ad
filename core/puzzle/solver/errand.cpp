#include "core/puzzle/solver/errand.h"

#include "core/puzzle/solver/seen_set.h"

#include <queue>

#include <algorithm>

namespace triada::puzzle {
namespace {

// A best-first search over the cells of the blank and of the tiles that matter.
class Errand {
public:
    Errand(const Board& board, std::span<const Placing> placings, const CellSet& free, Search search)
        : size_(board.size()), placings_(placings), free_(free), search_(search) {
        Visit start{.blank = board.blank()};
        std::ranges::transform(placings, start.cells.begin(),
                               [&](Placing placing) { return board.cellOf(placing.tile); });
        add(start);
    }

    Moves run() {
        while (workLeft(visits_[open_.top().second]) > 0) {
            const int index = open_.top().second;
            open_.pop();
            for (const Direction direction : directions) {
                tryMove(index, direction);
            }
        }
        Moves moves;
        for (int index = open_.top().second; index != 0; index = visits_[index].parent) {
            moves.push_back(visits_[index].move);
        }
        std::ranges::reverse(moves);
        return moves;
    }

private:
    struct Visit {
        std::array<Cell, 3> cells{};
        Cell blank;
        int depth = 0;
        int parent = 0;
        Direction move{};
    };
    using Ranked = std::pair<int, int>; // The estimate of the whole errand, and the visit.

    // A tile advances one cell in about five moves, once the blank has come to it.
    [[nodiscard]] int workLeft(const Visit& visit) const {
        int steps = 0;
        int approach = Size::mostCells;
        for (std::size_t tile = 0; tile < placings_.size(); ++tile) {
            if (visit.cells[tile] != placings_[tile].cell) {
                steps += size_.distance(visit.cells[tile], placings_[tile].cell);
                approach = std::min(approach, size_.distance(visit.blank, visit.cells[tile]));
            }
        }
        return steps == 0 ? 0 : 5 * steps + approach;
    }

    void tryMove(int index, Direction direction) {
        const Visit from = visits_[index];
        const auto target = size_.neighbour(from.blank, direction);
        if (target && free_[*target]) {
            Visit next{from.cells, *target, from.depth + 1, index, direction};
            std::ranges::replace(std::span(next.cells).first(placings_.size()), *target, from.blank);
            add(next);
        }
    }

    void add(const Visit& visit) {
        std::uint64_t key = visit.blank + 1;
        for (const Cell cell : visit.cells) {
            key = key * Size::mostCells + cell;
        }
        if (seen_.insert(key)) {
            const int estimate = search_ == Search::Quick ? workLeft(visit) : 0;
            open_.emplace(visit.depth + estimate, static_cast<int>(visits_.size()));
            visits_.push_back(visit);
        }
    }

    Size size_;
    std::span<const Placing> placings_;
    CellSet free_;
    Search search_;
    std::vector<Visit> visits_;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open_;
    SeenSet seen_;
};

} // namespace

Moves runErrand(const Board& board, std::span<const Placing> placings, const CellSet& free, Search search) {
    return Errand(board, placings, free, search).run();
}

} // namespace triada::puzzle
