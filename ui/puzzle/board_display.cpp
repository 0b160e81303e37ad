#include "ui/puzzle/board_display.h"

#include "services/wording/puzzle.h"

#include <algorithm>

namespace triada::puzzle {
namespace {

qreal progressOf(const QVariantAnimation& animation) {
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toReal() : 1;
}

} // namespace

BoardDisplay::BoardDisplay() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QVariantAnimation* animation : {&glide_, &cheer_}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }
    glide_.setDuration(130);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    cheer_.setDuration(1100);
}

void BoardDisplay::setBoard(const Board& board) {
    if (board == board_) {
        return;
    }
    const TilePainter tiles = tilePainter();
    for (Cell cell = 0; cell < board_.size().cells(); ++cell) {
        glideStarts_[board_.at(cell)] = placeShown(cell, tiles);
    }
    glide_.stop();
    if (animated_ && isVisible() && board.size() == board_.size()) {
        glide_.start();
    }
    board_ = board;
    update();
}

void BoardDisplay::cheer() {
    if (animated_) {
        cheer_.start();
    }
}

void BoardDisplay::setFirstNumber(int firstNumber) {
    firstNumber_ = firstNumber;
    update();
}

void BoardDisplay::setPicture(const QImage& picture, bool withNumbers) {
    picture_ = picture;
    fittedPicture_ = {};
    numbersOnPicture_ = withNumbers;
    update();
}

QString BoardDisplay::labelOf(Tile tile) const {
    return Wording::tile(tile, firstNumber_);
}

QString BoardDisplay::cellName(int cell) const {
    const int row = board_.size().rowOf(cell) + 1;
    const int column = board_.size().columnOf(cell) + 1;
    if (cell == board_.blank()) {
        return tr("Blank, row %1, column %2").arg(row).arg(column);
    }
    const QString name =
        board_.inPlace(cell) ? tr("Tile %1, row %2, column %3, in place") : tr("Tile %1, row %2, column %3");
    return name.arg(labelOf(board_.at(cell))).arg(row).arg(column);
}

QRect BoardDisplay::cellRect(int cell) const {
    const TilePainter tiles = tilePainter();
    return tiles.boxAt(tiles.placeOf(cell)).toRect();
}

void BoardDisplay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const TilePainter tiles = tilePainter();
    tiles.paintTray(painter);
    paintBoard(painter, tiles);
}

void BoardDisplay::paintBoard(QPainter& painter, const TilePainter& tiles) {
    const bool whole = board_.solved() && glide_.state() == QAbstractAnimation::Stopped;
    for (Cell cell = 0; cell < board_.size().cells(); ++cell) {
        const Tile tile = board_.at(cell);
        const QPointF place = placeShown(cell, tiles) - QPointF(0, hopOf(cell));
        const QString label = tile == blankTile ? QString() : labelOf(tile);
        const auto hue = hueOf(cell);
        if (!picture_.isNull() && (tile != blankTile || whole)) {
            tiles.paintPictureTile(painter, place, pictureFor(tiles), board_.homeOf(tile),
                                   numbersOnPicture_ ? label : QString(), hue == puzzleHue ? std::nullopt : hue);
        } else if (tile != blankTile) {
            tiles.paintNumberTile(painter, place, label, hue);
        }
    }
    if (picture_.isNull() && !tiles.labelsFit()) {
        tiles.paintCentreBadge(painter, board_.goal() == Goal::Horizontal ? Icon::Right : Icon::Down);
    }
}

std::optional<Hue> BoardDisplay::hueOf(Cell cell) const {
    return board_.inPlace(cell) ? std::optional(puzzleHue) : std::nullopt;
}

TilePainter BoardDisplay::tilePainter() const {
    const auto longestLabel = std::max(labelOf(1).size(), labelOf(static_cast<Tile>(board_.size().lastCell())).size());
    return {board_.size(), rect(), longestLabel};
}

QPointF BoardDisplay::placeShown(Cell cell, const TilePainter& tiles) const {
    const qreal done = progressOf(glide_);
    return glideStarts_[board_.at(cell)] * (1 - done) + tiles.placeOf(cell) * done;
}

// In cells. A wave runs from the first tile to the far corner.
qreal BoardDisplay::hopOf(Cell cell) const {
    constexpr qreal height = 0.11;
    constexpr qreal share = 0.4; // Of the wave's time, for each tile's hop.
    const Size size = board_.size();
    const qreal delay = (1 - share) * size.distance(0, cell) / size.distance(0, size.lastCell());
    const qreal phase = std::clamp((progressOf(cheer_) - delay) / share, 0.0, 1.0);
    return 4 * height * phase * (1 - phase);
}

// The middle of the photo, in the board's proportions.
const QPixmap& BoardDisplay::pictureFor(const TilePainter& tiles) {
    const QSize pixels = (tiles.grid().size() * devicePixelRatioF()).toSize();
    if (fittedPicture_.size() != pixels) {
        QRect middle({}, pixels.scaled(picture_.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        middle.moveCenter(picture_.rect().center());
        fittedPicture_ =
            QPixmap::fromImage(picture_.copy(middle).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return fittedPicture_;
}

} // namespace triada::puzzle
