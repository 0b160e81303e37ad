#include "ui/arena/play/turn_slider.h"

#include "ui/arena/art/sketch.h"

#include <QStyle>

namespace triada::arena {

void TurnSlider::setMarks(std::vector<int> turns) {
    marks_ = std::move(turns);
    update();
}

void TurnSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    QPainter painter(this);
    const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    for (const int turn : marks_) {
        const qreal x = knob / 2.0 + QStyle::sliderPositionFromValue(minimum(), maximum(), turn, width() - knob);
        Sketch(painter, squareAt({x, height() / 2.0}, 0.8 * knob), 8)
            .polygon({{50, 6}, {94, 50}, {50, 94}, {6, 50}}, paints::gold);
    }
}

} // namespace triada::arena
