#include "services/worksheet/strips.h"

#include <numeric>

namespace triada::worksheet {
namespace {

void paintAt(QPainter& painter, QPointF origin, const std::function<void(QPainter&)>& paint) {
    if (paint) {
        painter.save();
        painter.translate(origin);
        paint(painter);
        painter.restore();
    }
}

} // namespace

qreal heightOf(const Strips& strips) {
    return std::accumulate(strips.begin(), strips.end(), 0.0,
                           [](qreal sum, const Strip& strip) { return sum + strip.height; });
}

Strips& operator+=(Strips& strips, const Strips& more) {
    strips.insert(strips.end(), more.begin(), more.end());
    return strips;
}

Strips textStrips(const QString& packed, const QFont& font, qreal width, const QColor& colour) {
    const trivia::TextBlock block(packed, font, width);
    Strips strips;
    qreal top = 0;
    for (const qreal bottom : block.lineBottoms()) {
        const auto paint = [block, colour, top, line = static_cast<int>(strips.size())](QPainter& painter) {
            painter.setPen(colour);
            block.paintLines(painter, {0, -top}, line, line + 1);
        };
        strips.push_back({bottom - top + 1, paint, block.firstBaseline()});
        top = bottom;
    }
    return strips;
}

Strips hanging(Strips strips, qreal indent, const std::function<void(QPainter&)>& mark) {
    for (Strip& strip : strips) {
        strip.paint = [inner = strip, indent, mark = &strip == &strips.front() ? mark : nullptr](QPainter& painter) {
            paintAt(painter, {0, inner.baseline}, mark);
            paintAt(painter, {indent, 0}, inner.paint);
        };
    }
    return strips;
}

Strip sideBySide(const std::vector<Strips>& columns, qreal pitch) {
    const auto baselineOf = [](const Strips& column) { return column.empty() ? 0 : column.front().baseline; };
    Strip row;
    for (const Strips& column : columns) {
        row.baseline = std::max(row.baseline, baselineOf(column));
    }
    for (const Strips& column : columns) {
        row.height = std::max(row.height, row.baseline - baselineOf(column) + heightOf(column));
    }
    row.paint = [columns, pitch, baselineOf, baseline = row.baseline](QPainter& painter) {
        qreal left = 0;
        for (const Strips& column : columns) {
            qreal top = baseline - baselineOf(column);
            for (const Strip& strip : column) {
                paintAt(painter, {left, top}, strip.paint);
                top += strip.height;
            }
            left += pitch;
        }
    };
    return row;
}

void paintTogether(const Strips& strips, PdfPages& pages) {
    // Moving something very long would leave most of a page blank.
    const qreal height = heightOf(strips);
    pages.makeRoom(height <= 0.7 * pages.height() ? height : 0.2 * pages.height());
    for (const Strip& strip : strips) {
        pages.makeRoom(strip.paint ? strip.height : 0);
        paintAt(pages.painter(), {0, pages.y()}, strip.paint);
        pages.advance(strip.height);
    }
}

} // namespace triada::worksheet
