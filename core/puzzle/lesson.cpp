#include "core/puzzle/lesson.h"

#include <algorithm>
#include <utility>

namespace triada::puzzle {
namespace {

using TaskKind = Task::Kind;

// The two tiles at the end of a row, or in a column of the last two rows.
class TilePair {
public:
    TilePair(const Task& task, const Board& board)
        : board_(board),
          first_(task.group[0]),
          second_(task.group[1]),
          inward_(board.size().stride(task.inLastRows ? Direction::Right : Direction::Down)) {}

    [[nodiscard]] TaskKind kindCalledFor() const {
        const bool parked = holds(parking());
        if ((parked && holds(liningUp())) || lacksOneMove(first_, second_) || lacksOneMove(second_, first_)) {
            return TaskKind::Turn;
        }
        if (!parked) {
            return TaskKind::Park;
        }
        return trapped() ? TaskKind::Free : TaskKind::Bring;
    }

    [[nodiscard]] bool freed() const { return holds(freeing()); }

    [[nodiscard]] std::vector<Placing> errandFor(TaskKind kind) const {
        switch (kind) {
        case TaskKind::Free:
            return {freeing()};
        case TaskKind::Bring:
            return {liningUp()};
        case TaskKind::Turn:
            return {first_, second_};
        default:
            return {parking()};
        }
    }

private:
    [[nodiscard]] Placing parking() const { return {first_.tile, second_.cell}; }
    [[nodiscard]] Placing liningUp() const { return {second_.tile, second_.cell + inward_}; }
    [[nodiscard]] Placing freeing() const { return {second_.tile, first_.cell + 2 * inward_}; }

    [[nodiscard]] bool holds(Placing placing) const { return board_.at(placing.cell) == placing.tile; }

    // Whether the tile can slide straight into the cell, which is one of the pair's homes.
    [[nodiscard]] bool isAtTheDoor(Placing placing) const {
        return board_.blank() == placing.cell && holds({placing.tile, placing.cell + inward_});
    }

    [[nodiscard]] bool lacksOneMove(Placing home, Placing other) const { return holds(home) && isAtTheDoor(other); }

    // While the first tile is parked its home is a dead end, and the second can only go in and out of it.
    [[nodiscard]] bool trapped() const {
        const Placing deadEnd{second_.tile, first_.cell};
        return holds(deadEnd) || isAtTheDoor(deadEnd);
    }

    const Board& board_;
    Placing first_;
    Placing second_;
    int inward_; // From a home to the cell beside it in the unfinished part.
};

bool isInLastRows(Size size, Cell cell) {
    return size.rowOf(cell) >= size.rows - 2;
}

// The tiles that go home together with the one whose home is `first`.
std::vector<Placing> groupAt(const Board& goal, Cell first) {
    const Size size = goal.size();
    std::vector<Placing> group{{goal.at(first), first}};
    if (size.columnOf(first) == size.columns - 2) {
        group.push_back({goal.at(first + 1), first + 1});
    }
    if (isInLastRows(size, first)) {
        group.push_back({goal.at(first + size.columns), first + size.columns});
    }
    return group;
}

// The first group that is not home, with its kind and errand still to be chosen. It is empty on a solved board.
Task firstUnfinishedGroup(const Board& board) {
    const Board goal(board.size(), board.goal());
    Task task;
    for (Cell first = 0; first < board.size().lastCell(); ++first) {
        if (task.finished[first]) {
            continue;
        }
        std::vector<Placing> group = groupAt(goal, first);
        if (!std::ranges::all_of(group, [&board](Placing home) { return board.inPlace(home.cell); })) {
            task.group = std::move(group);
            task.inLastRows = isInLastRows(board.size(), first);
            break;
        }
        for (const Placing home : group) {
            task.finished.set(home.cell);
        }
    }
    return task;
}

bool isFreeing(TaskKind kind) {
    return kind == TaskKind::Free || kind == TaskKind::ParkAgain;
}

// Freeing a tile is a part of parking: it gains no ground and loses none.
std::pair<std::size_t, TaskKind> groundGainedBy(const Task& task) {
    return {task.finished.count(), isFreeing(task.kind) ? TaskKind::Park : task.kind};
}

} // namespace

Lesson::Lesson(const Board& board) : board_(board) {
    task_ = nextTask();
}

void Lesson::follow(Direction move) {
    const Cell filled = board_.blank();
    board_.move(move);
    Task next = nextTask();
    if (groundGainedBy(next) < groundGainedBy(task_)) {
        if (wayBack_.empty()) {
            slipped_ = board_.at(filled);
        }
        if (!wayBack_.empty() && wayBack_.back() == move) {
            wayBack_.pop_back();
        } else {
            wayBack_.push_back(opposite(move));
        }
        if (std::ssize(wayBack_) <= longestWayBack) {
            return;
        }
    }
    task_ = std::move(next);
    wayBack_.clear();
}

std::optional<Tile> Lesson::slipped() const {
    return wayBack_.empty() ? std::nullopt : std::optional(slipped_);
}

Moves Lesson::way() const {
    if (slipped()) {
        return {wayBack_.rbegin(), wayBack_.rend()};
    }
    CellSet free = ~task_.finished;
    if (task_.kind == TaskKind::Bring) {
        free.reset(board_.cellOf(task_.group[0].tile));
    }
    return runErrand(board_, task_.errand, free, Search::Shortest);
}

Moves Lesson::firstLegOf(Moves way) const {
    if (slipped() || task_.errand.size() != 1) {
        return way;
    }
    const Cell traveller = board_.cellOf(task_.errand[0].tile);
    std::size_t length = 0;
    for (Cell blank = board_.blank(); blank != traveller && length < way.size(); ++length) {
        blank += board_.size().stride(way[length]);
    }
    way.resize(length);
    return way;
}

Task Lesson::nextTask() const {
    Task next = firstUnfinishedGroup(board_);
    if (next.group.size() == 2) {
        const TilePair pair(next, board_);
        next.kind = pair.kindCalledFor();
        if (next.kind == TaskKind::Park && next.group == task_.group && isFreeing(task_.kind)) {
            next.kind = pair.freed() ? TaskKind::ParkAgain : task_.kind;
        }
        next.errand = pair.errandFor(next.kind);
    } else if (!next.group.empty()) {
        next.kind = next.group.size() == 1 ? TaskKind::Place : TaskKind::Rotate;
        next.errand = next.group;
    }
    return next;
}

} // namespace triada::puzzle
