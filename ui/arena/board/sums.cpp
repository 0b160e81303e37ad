#include "ui/arena/board/sums.h"

#include "ui/arena/art/sketch.h"
#include "ui/arena/board/description.h"
#include "ui/common/theme.h"

#include <QFontMetricsF>

namespace triada::arena {
namespace {

// How much of what the player is looking at a strip would cover.
int costOfCovering(const QRectF& strip, const BoardGeometry& geometry, const Scene& scene) {
    constexpr int heroCost = 4;
    constexpr int aimCost = 100;
    const auto covers = [&](Cell cell) {
        return strip.intersects(squareAt(geometry.centreOf(cell), 2 * geometry.cell())); // With its figure and badge.
    };
    CellSet aim{scene.match.current().cell, scene.preview.value(), scene.cursor.value_or(*scene.preview)};
    for (const Wound& strike : scene.strikes()) {
        aim.insert(scene.match.fighter(strike.victim).cell);
    }
    if (scene.correction) {
        aim.insert(scene.correction->played);
    }
    int cost = 0;
    for (const Cell cell : aim | scene.match.occupied() | scene.marks.reach) {
        const int otherwise = scene.match.occupied().contains(cell) ? heroCost : 1;
        cost += covers(cell) ? (aim.contains(cell) ? aimCost : otherwise) : 0;
    }
    return cost;
}

} // namespace

void paintSums(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    const QString text = Description::ofPreview(scene).join('\n');
    if (text.isEmpty()) {
        return;
    }
    const qreal gap = 0.2 * geometry.cell();
    const QRectF room = QRectF(geometry.insideRing(0)).adjusted(gap, gap, -gap, -gap);
    const QFont font = pixelFont(std::max(12.0, 0.38 * geometry.cell()), QFont::DemiBold);
    const QMarginsF padding = QMarginsF(0.7, 0.35, 0.7, 0.35) * font.pixelSize();
    QRectF foot = QFontMetricsF(font).boundingRect(room - padding, Qt::TextWordWrap, text) + padding;
    foot.moveCenter(room.center());
    QRectF top = foot;
    top.moveTop(room.top());
    foot.moveBottom(room.bottom());
    const QRectF strip = costOfCovering(top, geometry, scene) < costOfCovering(foot, geometry, scene) ? top : foot;

    paintPanel(painter, strip, radius::control, withAlpha(paints::ink, 0.88), QPen(withAlpha(paints::white, 0.6)));
    painter.setFont(font);
    painter.setPen(paints::white);
    // A pixel to spare, so that rounding cannot wrap a line that was measured whole.
    painter.drawText((strip - padding).adjusted(0, 0, 1, 0), Qt::TextWordWrap, text);
}

} // namespace triada::arena
