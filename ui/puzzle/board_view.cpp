#include "ui/puzzle/board_view.h"

#include "services/wording/puzzle.h"
#include "ui/common/painting.h"

#include <QMouseEvent>

#include <utility>

namespace triada::puzzle {

BoardView::BoardView(bool moveOnHover) : moveOnHover_(moveOnHover) {
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void BoardView::present(const Board& board, Mode mode, std::optional<Hint> hint) {
    const bool moved = board != this->board();
    mode_ = mode;
    hint_ = std::move(hint);
    setBoard(board);
    updateCursor();
    update();
    if (moved) {
        announceCurrentCell();
    }
}

void BoardView::showTask(const Task& task) {
    task_ = task;
    update();
}

int BoardView::cellCount() const {
    return mode_ == Mode::Paused ? 0 : board().size().cells();
}

QString BoardView::cellName(int cell) const {
    QStringList facts{BoardDisplay::cellName(cell)};
    for (const Placing placing : errand()) {
        if (placing.cell == cell && board().at(cell) != placing.tile) {
            facts << tr("Tile %1 goes here").arg(labelOf(placing.tile));
        }
    }
    if (hint_ && cell == hint_->cellOn(board())) {
        facts << tr("Hint: %1").arg(Wording::arrowKey(hint_->key()));
    }
    return facts.join(". ");
}

int BoardView::currentCell() const {
    return mode_ == Mode::Paused ? -1 : board().blank();
}

void BoardView::activateCell(int cell) {
    emit slideRequested(board().slideTo(cell));
}

void BoardView::paintBoard(QPainter& painter, const TilePainter& tiles) {
    if (mode_ == Mode::Paused) {
        tiles.paintCentreBadge(painter, Icon::Play);
    } else {
        BoardDisplay::paintBoard(painter, tiles);
        paintOverTiles(painter, tiles);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        paintFocusRing(painter, tiles.tray(), tiles.trayRadius());
    }
}

std::optional<Hue> BoardView::hueOf(Cell cell) const {
    if (!task_) {
        return BoardDisplay::hueOf(cell);
    }
    for (std::size_t index = 0; index < task_->group.size(); ++index) {
        if (task_->group[index].tile == board().at(cell)) {
            return groupHues[index];
        }
    }
    return task_->finished[cell] ? BoardDisplay::hueOf(cell) : std::nullopt;
}

void BoardView::paintOverTiles(QPainter& painter, const TilePainter& tiles) const {
    const bool solved = board().solved();
    for (Cell cell = 0; cell < board().size().cells() && !solved; ++cell) {
        if (cell != board().blank() && hueOf(cell) == puzzleHue) {
            tiles.paintTick(painter, placeShown(cell, tiles));
        }
    }
    Cell sliding = board().blank();
    for (const Direction move : slideUnderPointer()) {
        sliding += board().size().stride(move);
        tiles.paintHighlight(painter, placeShown(sliding, tiles));
    }
    if (hint_) {
        tiles.paintRing(painter, tiles.placeOf(hint_->cellOn(board())), Hue::Amber);
    }
    for (const Placing placing : errand()) {
        tiles.paintMark(painter, placing.cell, labelOf(placing.tile), *hueOf(board().cellOf(placing.tile)));
    }
    if (hint_) {
        tiles.paintHint(painter, board().blank(), *hint_);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (mode_ == Mode::Paused) {
        emit resumeRequested();
    } else if (const auto cell = tilePainter().cellAt(event->position())) {
        activateCell(*cell);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const auto cell = tilePainter().cellAt(event->position());
    if (std::exchange(hovered_, cell) == cell) {
        return;
    }
    if (moveOnHover_ && cell) {
        activateCell(*cell);
    }
    updateCursor();
    update();
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void BoardView::updateCursor() {
    setCursor(mode_ == Mode::Paused || !slideUnderPointer().empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

std::span<const Placing> BoardView::errand() const {
    return task_ ? std::span(task_->errand) : std::span<const Placing>();
}

Moves BoardView::slideUnderPointer() const {
    return hovered_ && mode_ == Mode::Playing ? board().slideTo(*hovered_) : Moves{};
}

} // namespace triada::puzzle
