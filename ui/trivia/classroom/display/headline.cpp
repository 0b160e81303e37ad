#include "ui/trivia/classroom/display/headline.h"

#include "ui/trivia/classroom/display/look.h"

#include <algorithm>

namespace triada::trivia {

Headline::Headline(const QString& name, QWidget* parent, Qt::Alignment side) : PaintedLabel(name, parent) {
    setAlignment(side);
}

// It shrinks as far as it must, since half an address is of no use.
void Headline::paintEvent(QPaintEvent* /*event*/) {
    const qreal tallest = 0.7 * height();
    const qreal needed = std::max(1.0, QFontMetricsF(pixelFont(tallest)).horizontalAdvance(text()));
    QPainter painter(this);
    paintLine(painter, rect(), text(), std::max(14.0, tallest * std::min(1.0, width() / needed)),
              palette().color(foregroundRole()), alignment() & Qt::AlignHorizontal_Mask);
}

} // namespace triada::trivia
