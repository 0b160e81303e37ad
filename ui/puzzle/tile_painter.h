#pragma once

#include "ui/common/icons.h"
#include "ui/common/theme.h"
#include "ui/puzzle/hint.h"

#include <QPainter>

namespace triada::puzzle {

inline constexpr Hue puzzleHue = Hue::Teal;

// By a tile's place in the group that a lesson is working on.
inline constexpr std::array groupHues{Hue::Violet, Hue::Pink, Hue::Blue};

[[nodiscard]] Icon arrowIcon(Direction key);

// Where a board's parts lie when it is centred in an area, and how they look.
class TilePainter {
public:
    // `longestLabel`, in characters, sets the size of all the numbers.
    TilePainter(Size size, const QRectF& area, qsizetype longestLabel);

    [[nodiscard]] QRectF tray() const;
    [[nodiscard]] qreal trayRadius() const;
    [[nodiscard]] QRectF grid() const { return grid_; }
    // A place is a column and a row, with fractions while a tile slides.
    [[nodiscard]] QPointF placeOf(Cell cell) const;
    [[nodiscard]] QRectF boxAt(QPointF place) const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
    [[nodiscard]] bool labelsFit() const;

    void paintTray(QPainter& painter) const;
    void paintNumberTile(QPainter& painter, QPointF place, const QString& label, std::optional<Hue> hue) const;
    // `picture` covers the grid, at any resolution. The label may be empty. A hue colours it, and rings the tile.
    void paintPictureTile(QPainter& painter, QPointF place, const QPixmap& picture, Cell home, const QString& label,
                          std::optional<Hue> hue) const;
    void paintCentreBadge(QPainter& painter, Icon picture) const;
    void paintTick(QPainter& painter, QPointF place) const;
    void paintHighlight(QPainter& painter, QPointF place) const;
    void paintRing(QPainter& painter, QPointF place, Hue hue) const;
    // Where the tile with this label and hue has to go.
    void paintMark(QPainter& painter, Cell cell, const QString& label, Hue hue) const;
    // The key for each move, on the edge that the move crosses. The first stands out.
    void paintHint(QPainter& painter, Cell blank, const Hint& hint) const;
    // The same keys, all alike.
    void paintKeys(QPainter& painter, Cell blank, const Hint& hint) const;

private:
    [[nodiscard]] qreal radius() const { return side_ * 0.14; }
    [[nodiscard]] QRectF faceAt(QPointF place) const;
    [[nodiscard]] QPointF edgeCrossedBy(Direction move, Cell blank) const;
    // A label in a small box, in one corner of `within`.
    void paintTag(QPainter& painter, const QRectF& within, Qt::Corner corner, const QString& label, const QColor& fill,
                  const QColor& ink) const;

    Size size_;
    qreal side_;
    QRectF grid_;
    qreal labelPixels_;
};

} // namespace triada::puzzle
