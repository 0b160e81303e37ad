#include "ui/arena/board/tiles.h"

#include "ui/arena/art/scenery.h"
#include "ui/arena/art/sketch.h"
#include "ui/common/theme.h"

namespace triada::arena {
namespace {

void paintLitTile(QPainter& painter, const QRectF& tile, qreal tint) {
    const qreal gap = std::max(1.0, tile.width() / 24);
    paintPanel(painter, tile.adjusted(gap, gap, -gap, -gap), tile.width() / 5,
               withAlpha(darkTheme().tone(Hue::Blue).strong, tint),
               QPen(withAlpha(theme().tone(Hue::Blue).strong, 0.65), gap));
}

void paintHatching(QPainter& painter, const QRectF& tile, qreal strength) {
    const QColor red = paints::blood.lighter(theme().dark ? 125 : 105);
    painter.fillRect(tile, withAlpha(red, 0.3 * strength));
    Sketch sketch(painter, tile);
    for (const qreal start : {0.0, 50.0, 100.0, 150.0, 200.0}) {
        sketch.line({{start + 10, -10}, {start - 110, 110}}, 7, withAlpha(red, strength));
    }
}

void paintPuff(QPainter& painter, const QRectF& tile, qreal radius) {
    Sketch(painter, tile).dab({50, 50}, radius, radius, paints::storm.lighter(theme().dark ? 135 : 175));
}

void paintFiringSpot(QPainter& painter, const QRectF& tile) {
    Sketch(painter, tile, 4).polygon(star({50, 50}, 24, 10, 4), paints::gold);
}

} // namespace

QPixmap blankPixmap(QSizeF size, qreal pixelRatio, const QColor& fill) {
    QPixmap pixmap((size * pixelRatio).toSize());
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(fill);
    return pixmap;
}

Tiles::Tiles(int side, qreal pixelRatio) {
    const auto make = [=](auto draw, auto... details) {
        QPixmap tile = blankPixmap(QSizeF(side, side), pixelRatio);
        QPainter painter(&tile);
        draw(painter, QRectF(0, 0, side, side), details...);
        painter.end();
        return tile;
    };
    lit = make(paintLitTile, theme().dark ? 0.34 : 0.42);
    outlined = make(paintLitTile, 0.0);
    nearDanger = make(paintHatching, 0.7);
    farDanger = make(paintHatching, 0.3);
    star = make(paintFiringSpot);
    lightning = make(paintLightning);
    largePuff = make(paintPuff, 36.0);
    smallPuff = make(paintPuff, 25.0);
}

} // namespace triada::arena
