#include "ui/common/countdown_ring.h"

#include <algorithm>

namespace triada {

CountdownRing::CountdownRing(QWidget* parent) : Label({}, TextRole::Body, parent) {
    setObjectName("countdown");
    setElided(true);
}

void CountdownRing::count(int seconds, int outOf) {
    seconds_ = seconds;
    outOf_ = std::max({outOf, seconds, 1});
    setText(tr("%n second(s) left", nullptr, seconds));
    update();
}

void CountdownRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool urgent = seconds_ <= lastSeconds && outOf_ > lastSeconds;
    const Tone& tone = urgent ? theme().danger() : theme().accent();
    const qreal thickness = height() / 9.0;
    const QRectF circle = QRectF(rect()).adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().border, thickness));
    painter.setBrush(urgent ? tone.soft : theme().surface);
    painter.drawEllipse(circle);
    painter.setPen(QPen(tone.strong, thickness, Qt::SolidLine, Qt::RoundCap));
    constexpr int quarterTurn = 90 * 16;
    painter.drawArc(circle, quarterTurn, qRound(4.0 * quarterTurn * seconds_ / outOf_));
    const QString digits = QString::number(seconds_);
    painter.setFont(pixelFont(height() * (digits.size() <= 2 ? 0.4 : 0.95 / static_cast<qreal>(digits.size()))));
    painter.setPen(urgent ? tone.strong : theme().text);
    painter.drawText(rect(), Qt::AlignCenter, digits);
}

} // namespace triada
