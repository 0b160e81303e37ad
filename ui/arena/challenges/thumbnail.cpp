#include "ui/arena/challenges/thumbnail.h"

#include "ui/arena/art/figures.h"
#include "ui/arena/art/scenery.h"
#include "ui/arena/art/sketch.h"
#include "ui/common/theme.h"

#include <cmath>

namespace triada::arena {
namespace {

// In cells, with room round the heroes for their enlarged figures, and the shape of the box.
QRectF viewOf(const Match& match, QSizeF box) {
    constexpr qreal fewestRows = 5;
    QRectF heroes;
    for (const Fighter& fighter : match.fighters()) {
        heroes |= QRectF(fighter.cell.x, fighter.cell.y, 1, 1);
    }
    const QSizeF needed(1.3 * heroes.width() + 1, std::max(fewestRows, 1.4 * heroes.height() + 0.5));
    QRectF view({}, box.scaled(needed, Qt::KeepAspectRatioByExpanding));
    view.moveCenter(heroes.center());
    return view;
}

void paintGround(QPainter& painter, const QRectF& square, const Match& match, Cell cell) {
    const int variety = std::abs(cell.x * 7 + cell.y * 3);
    if (match.terrain().rocks.contains(cell)) {
        paintRock(painter, square, variety);
    } else if (match.terrain().bushes.contains(cell)) {
        paintBush(painter, square, variety);
    }
}

} // namespace

void paintThumbnail(QPainter& painter, const QRectF& box, const Match& match) {
    const QRectF view = viewOf(match, box.size());
    const qreal side = box.width() / view.width();
    const auto squareOf = [&](Cell cell) {
        return QRectF(box.topLeft() + (QPointF(cell.x, cell.y) - view.topLeft()) * side, QSizeF(side, side));
    };
    const QRect cells = view.toAlignedRect();
    const CellSet shelter = match.shelter();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const QColor grass = grassColor((x + y) % 2 != 0);
            const bool stormy = match.rules().storm && !shelter.contains({x, y});
            painter.fillRect(squareOf({x, y}).toAlignedRect(), stormy ? mix(grass, paints::storm, 0.5) : grass);
            paintGround(painter, squareOf({x, y}), match, {x, y});
        }
    }
    for (const Fighter& fighter : match.fighters()) {
        paintFigure(painter, squareAt(squareOf(fighter.cell).center(), std::max(1.5 * side, box.height() / 3)),
                    fighter.heroClass, fighter.id);
    }
}

} // namespace triada::arena
