#include "ui/trivia/classroom/display/leaderboard.h"

#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/look.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

constexpr Millis countingTime{900};
constexpr Millis slidingTime{700};
constexpr int streakWorthShowing = 3;

} // namespace

Leaderboard::Leaderboard(const Context& context) : motion_(context, [this] { update(); }) {
    setObjectName("leaderboard");
    setAccessibleName(tr("In the lead"));
}

void Leaderboard::setLeaders(std::vector<Placing> leaders) {
    leaders_ = std::move(leaders);
    update();
}

void Leaderboard::showEvent(QShowEvent* /*event*/) {
    motion_.start(countingTime + slidingTime);
}

int Leaderboard::rowHeight() const {
    return std::min(height() / (rows + 1), width() / 8);
}

QRect Leaderboard::cellRect(int cell) const {
    const int unit = rowHeight();
    const int across = std::min(width(), 10 * unit);
    return {(width() - across) / 2, (cell + 1) * unit, across, unit * 7 / 8};
}

void Leaderboard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintLine(painter, QRectF(0, 0, width(), 0.9 * rowHeight()), accessibleName(), 0.56 * rowHeight(), theme().text,
              Qt::AlignHCenter);
    if (leaders_.empty()) {
        paintLine(painter, rect(), tr("No points yet. Anyone can win!"), 0.5 * rowHeight(), theme().accent().strong,
                  Qt::AlignHCenter);
    }
    const qreal slid = motion_.progress(countingTime, slidingTime, QEasingCurve::InOutCubic);
    for (int row = cellCount() - 1; row >= 0; --row) { // Whoever climbs passes in front.
        const int before = std::min(leaders_[row].rowBefore, rows);
        const PainterSaver saver(painter);
        painter.setOpacity(before == rows ? slid : 1);
        painter.translate(0, (1 - slid) * (before - row) * rowHeight());
        paintRow(painter, cellRect(row), leaders_[row]);
    }
}

void Leaderboard::paintRow(QPainter& painter, const QRectF& box, const Placing& leader) const {
    const qreal unit = box.height();
    const bool settled = !motion_.running();
    const bool first = leader.rank == 1 && settled;
    const Tone& gold = brightTone(Hue::Amber);
    const QColor ink = first ? gold.onStrong : theme().text;
    paintBlock(painter, box, 0.24 * unit, first ? gold.strong : theme().surface);
    const auto slice = [&](qreal left, qreal width) { return QRectF(left, box.top(), width, 0.94 * unit); };
    if (settled) {
        paintLine(painter, slice(box.left() + 0.1 * unit, 0.8 * unit), QString::number(leader.rank), 0.56 * unit, ink,
                  Qt::AlignHCenter);
    }
    const QRectF disc(box.left() + 0.9 * unit, box.top() + 0.05 * unit, 0.84 * unit, 0.84 * unit);
    paintPanel(painter, disc, unit, theme().surface);
    paintAvatar(painter, disc.marginsRemoved(QMarginsF() + 0.08 * unit), leader.avatar, hueOfPlayer(leader.avatar));

    const qreal uncounted = (1 - motion_.progress({}, countingTime)) * static_cast<qreal>(leader.score.gained);
    const QRectF points = slice(box.right() - 2.3 * unit, 2 * unit);
    paintLine(painter, points, QLocale().toString(qint64{leader.score.points} - qRound(uncounted)), 0.5 * unit, ink,
              Qt::AlignRight);
    QRectF name = slice(disc.right() + 0.25 * unit, points.left() - disc.right() - 0.25 * unit);
    if (leader.score.streak >= streakWorthShowing) {
        const Tone& fire = brightTone(Hue::Orange);
        const QRectF pill(name.right() - 2.2 * unit, box.top() + 0.22 * unit, 2.1 * unit, 0.5 * unit);
        paintPanel(painter, pill, unit, fire.strong);
        paintSparkle(painter, QPointF(pill.left() + 0.3 * unit, pill.center().y()), 0.19 * unit, fire.onStrong);
        paintLine(painter, pill.adjusted(0.5 * unit, 0, -0.15 * unit, 0), tr("%1 in a row").arg(leader.score.streak),
                  0.27 * unit, fire.onStrong, Qt::AlignHCenter);
        name.setRight(pill.left() - 0.1 * unit);
    }
    paintLine(painter, name, leader.name, 0.5 * unit, ink);
}

} // namespace triada::trivia
