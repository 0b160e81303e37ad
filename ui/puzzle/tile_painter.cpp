#include "ui/puzzle/tile_painter.h"

#include "ui/common/painting.h"

#include <algorithm>

namespace triada::puzzle {
namespace {

// In cells.
constexpr qreal rim = 0.09;
constexpr qreal tileGap = 0.035;
constexpr qreal tileThickness = 0.055;
// A font's size times a label's length. More would reach under the keys that a hint draws between tiles.
constexpr qreal labelRoom = 1.0;

constexpr qreal smallestLabel = 5;

QRectF squareAround(QPointF centre, qreal side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

void paintBadge(QPainter& painter, const QRectF& box, Icon picture, const QColor& fill, const QColor& ink) {
    paintPanel(painter, box, box.width() / 2, fill);
    paintIcon(painter, picture, squareAround(box.center(), box.width() * 0.72), ink);
}

// Square, as on a keyboard.
void paintKey(QPainter& painter, const QRectF& box, Direction key, const QColor& fill, const QColor& ink) {
    paintPanel(painter, box, box.width() / 5, fill, QPen(ink, std::max(1.0, box.width() / 28)));
    paintIcon(painter, arrowIcon(key), squareAround(box.center(), box.width() * 0.78), ink);
}

} // namespace

Icon arrowIcon(Direction key) {
    return std::array{Icon::Up, Icon::Down, Icon::Left, Icon::Right}[indexOf(key)];
}

TilePainter::TilePainter(Size size, const QRectF& area, qsizetype longestLabel)
    : size_(size),
      side_(std::min(area.width() / (size.columns + 2 * rim), area.height() / (size.rows + 2 * rim))),
      grid_(0, 0, side_ * size.columns, side_ * size.rows),
      labelPixels_(side_ * std::min(0.44, labelRoom / static_cast<qreal>(longestLabel))) {
    grid_.moveCenter(area.center());
}

QRectF TilePainter::tray() const {
    const qreal margin = rim * side_;
    return grid_.adjusted(-margin, -margin, margin, margin);
}

qreal TilePainter::trayRadius() const {
    return radius() + (rim + tileGap) * side_;
}

QPointF TilePainter::placeOf(Cell cell) const {
    return QPoint(size_.columnOf(cell), size_.rowOf(cell));
}

QRectF TilePainter::boxAt(QPointF place) const {
    return squareAround(grid_.topLeft() + (place + QPointF(0.5, 0.5)) * side_, side_ * (1 - 2 * tileGap));
}

QRectF TilePainter::faceAt(QPointF place) const {
    return boxAt(place).adjusted(0, 0, 0, -tileThickness * side_);
}

std::optional<Cell> TilePainter::cellAt(QPointF point) const {
    const QPointF place = (point - grid_.topLeft()) / side_;
    if (place.x() < 0 || place.y() < 0 || place.x() >= size_.columns || place.y() >= size_.rows) {
        return std::nullopt;
    }
    return size_.cellAt(static_cast<int>(place.y()), static_cast<int>(place.x()));
}

bool TilePainter::labelsFit() const {
    return labelPixels_ >= smallestLabel;
}

void TilePainter::paintTray(QPainter& painter) const {
    const Tone& tone = theme().tone(puzzleHue);
    const QColor fill = theme().dark ? mix(theme().sunken, tone.soft, 0.45) : mix(tone.soft, tone.strong, 0.14);
    paintPanel(painter, tray(), trayRadius(), fill, QPen(mix(fill, tone.strong, 0.25)));
    for (Cell cell = 0; cell < size_.cells(); ++cell) {
        paintPanel(painter, boxAt(placeOf(cell)), radius(),
                   theme().dark ? theme().sunken : mix(fill, tone.strong, 0.16));
    }
}

void TilePainter::paintNumberTile(QPainter& painter, QPointF place, const QString& label,
                                  std::optional<Hue> hue) const {
    const QColor plain = theme().dark ? theme().border : theme().surface;
    const QColor face = hue ? theme().tone(*hue).strong : plain;
    const QColor shade = theme().dark ? theme().sunken : theme().text;
    paintPanel(painter, boxAt(place), radius(), mix(face, shade, hue || theme().dark ? 0.42 : 0.22));
    paintPanel(painter, faceAt(place), radius(), face);
    if (labelsFit()) {
        painter.setFont(pixelFont(labelPixels_));
        painter.setPen(hue ? theme().tone(*hue).onStrong : theme().text);
        painter.drawText(faceAt(place), Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

void TilePainter::paintPictureTile(QPainter& painter, QPointF place, const QPixmap& picture, Cell home,
                                   const QString& label, std::optional<Hue> hue) const {
    const qreal grown = tileGap * side_ * 0.7; // Narrow gaps hide less of the picture.
    const QRectF box = boxAt(place).adjusted(-grown, -grown, grown, grown);
    const QPointF origin = grid_.topLeft() + (place - placeOf(home)) * side_;
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(origin.x(), origin.y())
                           .scale(grid_.width() / picture.width(), grid_.height() / picture.height()));
    paintPanel(painter, box, radius() / 2, theme().surface);
    paintPanel(painter, box, radius() / 2, brush);
    if (hue) {
        paintRing(painter, place, *hue);
    }
    if (!label.isEmpty()) {
        paintTag(painter, box, Qt::TopLeftCorner, label, hue ? theme().tone(*hue).strong : theme().surface,
                 hue ? theme().tone(*hue).onStrong : theme().text);
    }
}

void TilePainter::paintTag(QPainter& painter, const QRectF& within, Qt::Corner corner, const QString& label,
                           const QColor& fill, const QColor& ink) const {
    painter.setFont(pixelFont(std::min(labelPixels_, std::max(12.0, side_ * 0.18))));
    const QFontMetricsF metrics(painter.font());
    const QPointF inset = QPointF(side_, side_) * 0.05;
    QRectF tag(
        within.topLeft() + inset,
        QSizeF(std::max(metrics.height(), metrics.horizontalAdvance(label) + metrics.height() / 3), metrics.height()));
    if (corner == Qt::BottomRightCorner) {
        tag.moveBottomRight(within.bottomRight());
    }
    paintPanel(painter, tag, tag.height() / 3, fill);
    painter.setPen(ink);
    painter.drawText(tag, Qt::AlignCenter, label);
}

void TilePainter::paintCentreBadge(QPainter& painter, Icon picture) const {
    const qreal side = std::max(28.0, std::min(grid_.width(), grid_.height()) * 0.36);
    paintBadge(painter, squareAround(grid_.center(), side), picture, theme().surface, theme().tone(puzzleHue).strong);
}

void TilePainter::paintTick(QPainter& painter, QPointF place) const {
    const Tone& tone = theme().tone(puzzleHue);
    const qreal size = std::max(10.0, side_ * 0.17);
    const QPointF centre = boxAt(place).topRight() + QPointF(-1, 1) * (size / 2 + side_ * 0.05);
    paintBadge(painter, squareAround(centre, size), Icon::Check, tone.strong, tone.onStrong);
}

void TilePainter::paintHighlight(QPainter& painter, QPointF place) const {
    paintPanel(painter, boxAt(place), radius(), withAlpha(theme().tone(puzzleHue).soft, 0.12),
               QPen(theme().tone(puzzleHue).strong, 2));
}

void TilePainter::paintRing(QPainter& painter, QPointF place, Hue hue) const {
    paintPanel(painter, boxAt(place), radius(), Qt::NoBrush,
               QPen(theme().tone(hue).strong, std::max(3.0, side_ * 0.045)));
}

// In the gap round the tile, so that it shows whatever lies there.
void TilePainter::paintMark(QPainter& painter, Cell cell, const QString& label, Hue hue) const {
    const Tone& tone = theme().tone(hue);
    const QRectF box = boxAt(placeOf(cell)).marginsAdded(QMarginsF() + tileGap * side_);
    const qreal width = std::max(2.0, side_ * 0.03);
    paintPanel(painter, box, radius(), Qt::NoBrush, QPen(theme().surface, width));
    paintPanel(painter, box, radius(), Qt::NoBrush, QPen(tone.strong, width, Qt::DotLine));
    paintTag(painter, box, Qt::BottomRightCorner, label, tone.strong, tone.onStrong);
}

void TilePainter::paintHint(QPainter& painter, Cell blank, const Hint& hint) const {
    const Tone& tone = theme().warning();

    paintKeys(painter, blank, hint);
    paintKey(painter, squareAround(edgeCrossedBy(hint.moves.front(), blank), std::max(22.0, side_ * 0.32)), hint.key(),
             tone.strong, tone.onStrong);
}

void TilePainter::paintKeys(QPainter& painter, Cell blank, const Hint& hint) const {
    const Tone& tone = theme().warning();
    for (const Direction move : hint.moves) {
        paintKey(painter, squareAround(edgeCrossedBy(move, blank), std::max(14.0, side_ * 0.2)),
                 hint.arrows.keyFor(move), tone.soft, tone.strong);
        blank += size_.stride(move);
    }
}

QPointF TilePainter::edgeCrossedBy(Direction move, Cell blank) const {
    return boxAt((placeOf(blank) + placeOf(blank + size_.stride(move))) / 2).center();
}

} // namespace triada::puzzle
