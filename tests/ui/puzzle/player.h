#pragma once

#include "tests/support/stage.h"
#include "ui/puzzle/board_view.h"

namespace triada::puzzle {

inline constexpr auto twoAway = "1 2 3/4 5 6/0 7 8";

// Someone at the puzzle's set-up page, with a mouse and a keyboard.
class Player : public testing::Stage {
public:
    Player();

    // Types the board, starts it and waits for its par.
    void start(const QString& board);
    // Leaves for the launcher, as a killed program would: with no chance to save. Then continues from there.
    void killAndContinue();

    void pressArrows(const QString& letters);
    void clickCell(Cell cell);
    // With the arrow keys, by the solver's way.
    void solve();

    [[nodiscard]] BoardView& view() { return *find<BoardView>("board"); }
    [[nodiscard]] QString board();
    // Of the visible label or notice with this name; empty if there is none.
    [[nodiscard]] QString text(const QString& name);
    // The arrow that the advice names, as a letter for pressArrows().
    [[nodiscard]] QString keyInAdvice();
    [[nodiscard]] std::vector<GameResult> results() { return store.results(preferences.nickname()); }
};

} // namespace triada::puzzle
