#include "ui/trivia/classroom/display/look.h"

#include "ui/common/painting.h"

#include <algorithm>
#include <array>

namespace triada::trivia {

void paintBlock(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill) {
    paintPanel(painter, box, radius, mix(fill, darkTheme().background, 0.3));
    paintPanel(painter, box.adjusted(0, 0, 0, -std::max(2.0, radius / 3.5)), radius, fill);
}

void paintBackdrop(QPainter& painter, const QRectF& box) {
    const Theme& tokens = theme();
    const QColor glow = withAlpha(tokens.accent().strong, tokens.dark ? 0.03 : 0.05);
    const qreal unit = std::min(box.width(), box.height());
    painter.fillRect(box, mix(tokens.sunken, tokens.accent().soft, tokens.dark ? 0.08 : 0.95));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    for (const qreal reach : {0.3, 0.5, 0.7}) {
        painter.drawEllipse(box.topRight(), reach * unit, reach * unit);
        painter.drawEllipse(box.bottomLeft(), 0.8 * reach * unit, 0.8 * reach * unit);
    }
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, qreal pixels, const QColor& color,
               Qt::Alignment side) {
    QFont font = pixelFont(pixels);
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font = pixelFont(std::floor(pixels * std::max(2.0 / 3, 0.97 * box.width() / width)));
    }
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, side.toInt() | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
}

int largestFitting(int smallest, int largest, const std::function<bool(int)>& fits) {
    if (largest <= smallest || fits(largest)) {
        return std::max(smallest, largest);
    }
    while (largest - smallest > std::max(1, smallest / 16)) {
        const int middle = (smallest + largest) / 2;
        (fits(middle) ? smallest : largest) = middle;
    }
    return smallest;
}

} // namespace triada::trivia
