#include "ui/trivia/classroom/display/podium.h"

#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/look.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace triada::trivia {
namespace {

constexpr Millis betweenSteps{1200};
constexpr Millis drumRoll{1400};
constexpr Millis risingTime{700};
constexpr Millis confettiTime{6000};

QColor metalOf(int rank) {
    const std::array metals{brightTone(Hue::Amber).strong, darkTheme().mutedText, brightTone(Hue::Orange).strong};
    return metals[std::clamp(rank, 1, Podium::steps) - 1];
}

void paintCrown(QPainter& painter, const QRectF& box) {
    QPolygonF outline({{0.1, 1}, {0, 0.15}, {0.3, 0.55}, {0.5, 0}, {0.7, 0.55}, {1, 0.15}, {0.9, 1}});
    for (QPointF& point : outline) {
        point = box.topLeft() + QPointF(point.x() * box.width(), point.y() * box.height());
    }
    painter.setPen(QPen(lightTheme().warning().strong, box.height() / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(metalOf(1));
    painter.drawPolygon(outline);
}

} // namespace

Podium::Podium(const Context& context) : sounds_(context.sounds), motion_(context, [this] { showFrame(); }) {
    setObjectName("podium");
}

void Podium::setWinners(const QString& heading, std::vector<Placing> winners) {
    setAccessibleName(heading);
    winners_ = std::move(winners);
    update();
}

void Podium::celebrate() {
    soundedUntil_ = Millis(-1);
    motion_.start(entranceOf(0) + confettiTime);
}

Millis Podium::entranceOf(int step) const {
    if (winners_.empty()) {
        return {};
    }
    return (cellCount() - 1 - step) * betweenSteps + (step == 0 ? drumRoll : Millis(0));
}

// Of the sounds whose moment has come since the last frame, only the latest plays.
void Podium::showFrame() {
    const Millis before = std::exchange(soundedUntil_, motion_.elapsed());
    const auto isDue = [&](Millis moment) { return before < moment && moment <= soundedUntil_; };
    if (isDue(entranceOf(0))) {
        sounds_.play(Sound::Fanfare);
    } else if (isDue(entranceOf(0) - drumRoll)) {
        sounds_.play(Sound::Roll);
    } else if (isDue(entranceOf(1)) || isDue(entranceOf(2))) {
        sounds_.play(Sound::Reveal);
    }
    update();
}

qreal Podium::unit() const {
    return std::min(height() / 10.0, width() / 12.0);
}

QRect Podium::cellRect(int cell) const {
    static constexpr std::array columns{0, -1, 1};
    const qreal across = std::min(width() / 3.0, 4.4 * unit());
    const qreal tall = (5.3 - 0.9 * std::min(winners_.at(cell).rank, steps)) * unit();
    const qreal column = columns.at(cell) + (cellCount() == 2 ? 0.5 : 0); // Two stand on either side of the middle.
    return QRectF(width() / 2.0 + (column - 0.48) * across, height() - tall, 0.96 * across, tall).toRect();
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLine(painter, QRectF(0, 0, width(), 1.2 * unit()), accessibleName(), 0.8 * unit(), theme().text,
              Qt::AlignHCenter);
    if (winners_.empty()) {
        QRectF disc(0, 0, 6 * unit(), 6 * unit());
        disc.moveCenter(rect().center());
        paintPanel(painter, disc, disc.width(), metalOf(1));
        paintIcon(painter, Icon::Trophy, disc.marginsRemoved(QMarginsF() + unit()), brightTone(Hue::Amber).onStrong);
    }
    for (int step = 0; step < cellCount(); ++step) {
        if (motion_.elapsed() >= entranceOf(step) || !motion_.running()) {
            paintStep(painter, step);
        }
    }
    if (motion_.running() && motion_.elapsed() > entranceOf(0)) {
        paintConfetti(painter);
    }
}

void Podium::paintStep(QPainter& painter, int step) const {
    const Placing& winner = winners_[step];
    const qreal size = unit();
    const QRectF block = cellRect(step);
    const QColor ink = brightTone(Hue::Amber).onStrong;
    const qreal risen = motion_.progress(entranceOf(step), risingTime, QEasingCurve::OutBack);
    const PainterSaver saver(painter);
    painter.translate(0, std::round((1 - risen) * (block.height() + 4 * size)));
    // It reaches below the edge, to hide the gap that the bounce would open.
    paintPanel(painter, block.adjusted(0, 0, 0, 2 * size), 0.35 * size, metalOf(winner.rank));
    const auto line = [&](qreal top, qreal tall) {
        return QRectF(block.left() + 0.1 * size, block.top() + top * size, block.width() - 0.2 * size, tall * size);
    };
    paintLine(painter, line(0.1, 1.5), QString::number(winner.rank), 1.4 * size, ink, Qt::AlignHCenter);
    paintLine(painter, line(1.6, 0.7), tr("%Ln point(s)", nullptr, static_cast<int>(winner.score.points)), 0.5 * size,
              ink, Qt::AlignHCenter);
    paintLine(painter, line(-1.05, 1), winner.name, 0.72 * size, theme().text, Qt::AlignHCenter);

    const bool hops = winner.rank == 1 && motion_.running();
    const qreal hop = hops ? 0.25 * std::abs(std::sin(static_cast<qreal>(motion_.elapsed().count()) / 170)) : 0;
    const qreal side = (winner.rank == 1 ? 2.2 : 1.8) * size;
    const QRectF face(block.center().x() - side / 2, block.top() - (1.05 + hop) * size - side, side, side);
    paintAvatar(painter, face, winner.avatar, hueOfPlayer(winner.avatar));
    if (winner.rank == 1) {
        paintCrown(painter, QRectF(face.center().x() - 0.27 * side, face.top() - 0.1 * side, 0.54 * side, 0.36 * side));
    }
}

void Podium::paintConfetti(QPainter& painter) const {
    constexpr int pieces = 140;
    const qreal time = motion_.progress(entranceOf(0), confettiTime, QEasingCurve::Linear);
    Random random(1); // The same pieces in every frame.
    const auto share = [&random] { return static_cast<qreal>(random.next() % 1000) / 1000; };
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal across = share();
        const qreal delay = 0.5 * share();
        const qreal fallen = (time - delay) * (2.1 + share());
        const qreal spin = 14 * fallen + piece;
        const PainterSaver saver(painter);
        painter.translate(across * width() + 0.4 * unit() * std::sin(spin / 2), fallen * height() - 0.2 * unit());
        painter.rotate(25 * spin);
        painter.scale(unit(), unit() * std::cos(spin));
        painter.fillRect(QRectF(-0.14, -0.09, 0.28, 0.18), brightTone(hueOfPlayer(piece)).strong);
    }
}

} // namespace triada::trivia
