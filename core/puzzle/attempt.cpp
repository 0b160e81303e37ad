#include "core/puzzle/attempt.h"

#include "core/puzzle/notation.h"

#include <algorithm>
#include <cassert>

namespace triada::puzzle {

std::optional<Attempt> Attempt::replay(const Board& start, std::string_view commands) {
    Attempt attempt(start);
    const bool obeyed = std::ranges::all_of(commands, [&attempt](char letter) { return attempt.obey(letter); });
    return obeyed ? std::optional(attempt) : std::nullopt;
}

bool Attempt::move(Direction direction) {
    if (!slide(direction, moveLetters[indexOf(direction)])) {
        return false;
    }
    done_.push_back(direction);
    undone_.clear();
    assert(isConsistent());
    return true;
}

bool Attempt::undo() {
    return retrace(done_, undone_, undoLetter);
}

bool Attempt::redo() {
    return retrace(undone_, done_, redoLetter);
}

bool Attempt::takeHint() {
    if (over() || commands_.ends_with(hintLetter)) {
        return false;
    }
    ++hints_;
    commands_ += hintLetter;
    return true;
}

bool Attempt::giveUp() {
    if (over()) {
        return false;
    }
    commands_ += giveUpLetter;
    return true;
}

// The whole path, and the moves that still stand, both lead to the board, and each command has its letter.
bool Attempt::isConsistent() const {
    return start_.after(path_) == board_ && start_.after(done_) == board_ &&
           std::ssize(commands_) == moves() + hints_ + (gaveUp() ? 1 : 0);
}

bool Attempt::obey(char letter) {
    switch (letter) {
    case undoLetter:
        return undo();
    case redoLetter:
        return redo();
    case hintLetter:
        return takeHint();
    case giveUpLetter:
        return giveUp();
    default:
        const auto index = moveLetters.find(letter);
        return index != std::string_view::npos && move(directions[index]);
    }
}

bool Attempt::slide(Direction direction, char letter) {
    if (over() || !board_.move(direction)) {
        return false;
    }
    path_.push_back(direction);
    commands_ += letter;
    return true;
}

bool Attempt::retrace(Moves& from, Moves& to, char letter) {
    if (from.empty() || !slide(opposite(from.back()), letter)) {
        return false;
    }
    from.pop_back();
    to.push_back(path_.back());
    assert(isConsistent());
    return true;
}

int scoreForFinishing(int par, int moves, int hints) {
    return std::max(100, std::min(1000, 1000 * par / moves) - 50 * hints);
}

int scoreForGivingUp(int par, int movesStillNeeded) {
    return 100 * std::max(0, par - movesStillNeeded) / par;
}

} // namespace triada::puzzle
