#include "ui/common/countdown_ring.h"

#include <algorithm>

namespace triada {
namespace {

constexpr int lastSeconds = 5;

// 1 until the very end.
int wholeSeconds(Millis time) {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
}

} // namespace

CountdownRing::CountdownRing(Clock& clock, QWidget* parent)
    : PaintedLabel("countdown", parent), clock_(clock), nextSecond_(clock.makeAlarm([this] {
          count(timeUntil(endsAt_, clock_.now()), std::chrono::seconds(outOf_), true);
      })) {}

void CountdownRing::count(Millis left, Millis whole, bool running) {
    const int before = std::exchange(seconds_, wholeSeconds(left));
    outOf_ = std::max({wholeSeconds(whole), seconds_, 1});
    endsAt_ = clock_.now() + left;
    setText(tr("%n second(s) left", nullptr, seconds_));
    update();
    nextSecond_->stop();
    if (running && seconds_ > 0) {
        nextSecond_->startAt(endsAt_ - std::chrono::seconds(seconds_ - 1));
        if (seconds_ == before - 1 && seconds_ <= lastSeconds) {
            emit ticked();
        }
    }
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
