#pragma once

#include "core/puzzle/board.h"

#include <string>
#include <string_view>

namespace triada::puzzle {

// One try at one board. Each command returns false, and changes nothing, if it cannot be obeyed.
class Attempt {
public:
    explicit Attempt(const Board& start) : start_(start), board_(start) {}
    // Nothing if `commands` is not what commands() gave for this board.
    [[nodiscard]] static std::optional<Attempt> replay(const Board& start, std::string_view commands);

    bool move(Direction direction);
    bool undo(); // Counts as a move, and so does a redo.
    bool redo();
    bool takeHint(); // Counts once, however often it is asked before the next move.
    bool giveUp();

    [[nodiscard]] const Board& start() const { return start_; }
    [[nodiscard]] const Board& board() const { return board_; }
    // Every move of the blank, those that undid another too.
    [[nodiscard]] const Moves& path() const { return path_; }
    [[nodiscard]] int moves() const { return static_cast<int>(path_.size()); }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] bool gaveUp() const { return commands_.ends_with(giveUpLetter); }
    [[nodiscard]] bool over() const { return gaveUp() || board_.solved(); }
    [[nodiscard]] bool canUndo() const { return !over() && !done_.empty(); }
    [[nodiscard]] bool canRedo() const { return !over() && !undone_.empty(); }

    // A letter for each command obeyed.
    [[nodiscard]] const std::string& commands() const { return commands_; }

    [[nodiscard]] bool isConsistent() const;

private:
    static constexpr char undoLetter = '<';
    static constexpr char redoLetter = '>';
    static constexpr char hintLetter = '?';
    static constexpr char giveUpLetter = '!';

    bool obey(char letter);
    bool slide(Direction direction, char letter);
    bool retrace(Moves& from, Moves& to, char letter);

    Board start_;
    Board board_;
    Moves path_;
    Moves done_; // Both stacks hold the moves to take back.
    Moves undone_;
    int hints_ = 0;
    std::string commands_;
};

[[nodiscard]] int scoreForFinishing(int par, int moves, int hints);
[[nodiscard]] int scoreForGivingUp(int par, int movesStillNeeded);

} // namespace triada::puzzle
