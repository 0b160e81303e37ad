#include "services/wording/puzzle.h"

#include <QLocale>

namespace triada::puzzle {
namespace {

QString excerptOf(const std::string& word) {
    constexpr int longest = 20;
    const QString text = QString::fromStdString(word);
    return text.size() > longest ? text.left(longest) + "…" : text;
}

} // namespace

QString Wording::title() {
    return tr("Number puzzle");
}

QString Wording::rules(const QString& shortcuts) {
    const QStringList paragraphs{
        tr("Slide the tiles until they count up along the rows (the **horizontal** goal) or down the columns (the "
           "**vertical** goal), with the blank in the last corner. A tile that is in place changes colour and gets a ✓."),
        tr("## Moving"),
        tr("The arrow keys and the arrows on screen move the **blank** one cell. Click any tile in the blank's row or "
           "column to slide it and those in between; each counts as a move. A move into an edge is not counted."),
        shortcuts,
        tr("## Learning"),
        tr("*Learn* teaches a method that solves any board: finish the rows from the top, and then the last two rows "
           "from the left. Take each coloured tile to its dotted mark. If you ask, or get stuck, the keys to press "
           "appear on the board. A lesson has no score."),
        tr("## Scoring"),
        tr("**Par** is the length of the shortest solution. Above 16 cells it is an estimate, marked ≈."),
        tr("- Finishing scores 1000 × par ÷ moves, up to 1000, less 50 for each hint, and never under 100.\n"
           "- Giving up scores 100 × (par − moves still needed) ÷ par, and never under 0. *Show me* counts as giving up.\n"
           "- Scores are rounded down. An undo or a redo counts as a move."),
        tr("Personal bests count the puzzles solved at the first try and without hints."),
    };
    return paragraphs.join("\n\n");
}

QString Wording::scoring() {
    return tr("Solve it in par, the fewest moves possible, for 1000 points; more moves score less, down to 100. A hint "
              "costs 50. Giving up scores up to 100, for the ground gained.");
}

QString Wording::describe(const BoardError& error) {
    switch (error.kind) {
    case BoardError::Kind::Empty:
        return tr("Type the tiles row by row, from 1, with 0 for the blank and / between the rows.");
    case BoardError::Kind::NotANumber:
        return tr("“%1” is not a tile. Use whole numbers from 1, and 0 for the blank.").arg(excerptOf(error.word));
    case BoardError::Kind::UnevenRows:
        return tr("Row %1 has %n number(s), but the first row has %2.", nullptr, error.count)
            .arg(error.number)
            .arg(error.size.columns);
    case BoardError::Kind::NotSquare:
        return tr(
            "%n number(s) cannot fill a square board from 2×2 to 10×10. For another shape, put / between the rows.",
            nullptr, error.count);
    case BoardError::Kind::WrongCount:
        return tr("Found %n number(s), but a %1 board needs %2.", nullptr, error.count)
            .arg(size(error.size))
            .arg(error.size.cells());
    case BoardError::Kind::WrongShape:
        return tr("The rows make a %1 board, which is not the size asked for.").arg(size(error.size));
    case BoardError::Kind::BadSize:
        return tr("The rows make a %1 board, but each side must be from 2 to 10.").arg(size(error.size));
    case BoardError::Kind::NoBlank:
        return tr("The blank is missing. Write it as 0.");
    case BoardError::Kind::OutOfRange:
        return tr("There is no tile %1: on this board they run from 1 to %2.")
            .arg(excerptOf(error.word))
            .arg(error.size.lastCell());
    case BoardError::Kind::RepeatedTile:
        break;
    }
    return tr("The number %1 is repeated.").arg(error.number);
}

QString Wording::whyUnsolvable(const Board& board) {
    if (Board(board.size(), otherGoal(board.goal()), board.tiles()).solvable()) {
        return tr(
            "No moves lead from this board to this goal: two tiles would always end up exchanged. Choose the other "
            "goal, or swap any two tiles.");
    }
    return tr("No moves lead from this board to the goal: two tiles would always end up exchanged. Swap any two tiles "
              "and it can be solved.");
}

QString Wording::tile(Tile tile, int firstNumber) {
    return QString::number(firstNumber + tile - 1).replace('-', u'−');
}

QString Wording::arrowKey(Direction key) {
    return QStringList{tr("up arrow (↑)"), tr("down arrow (↓)"), tr("left arrow (←)"), tr("right arrow (→)")}.at(
        indexOf(key));
}

QString Wording::size(Size size) {
    return QString("%1×%2").arg(size.rows).arg(size.columns);
}

QString Wording::clock(Millis time) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString Wording::preciseClock(Millis time) {
    return clock(time) + QLocale().decimalPoint() + QString::number(time.count() / 100 % 10);
}

} // namespace triada::puzzle
