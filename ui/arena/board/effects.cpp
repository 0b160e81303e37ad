#include "ui/arena/board/effects.h"

#include "core/arena/tactics.h"
#include "services/wording/arena.h"
#include "ui/arena/art/figures.h"
#include "ui/arena/art/sketch.h"
#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QFontMetricsF>

#include <cmath>

namespace triada::arena {
namespace {

QString lossText(Health damage) {
    return QChar(u'−') + Wording::of(damage);
}

// Centred on a point, but kept inside the widget. `detail` goes in smaller type under the text.
void paintBadge(QPainter& painter, const BoardGeometry& geometry, QPointF centre, const QString& text,
                const QColor& fill, qreal scale = 1, const QString& detail = {}) {
    const QFont font = pixelFont(scale * std::max(12.0, 0.4 * geometry.cell()));
    const QFont detailFont = pixelFont(0.78 * font.pixelSize(), QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const qreal line = 1.1 * metrics.height();
    const qreal detailLine = detail.isEmpty() ? 0 : 0.75 * line;
    const qreal width = std::max(metrics.horizontalAdvance(text), QFontMetricsF(detailFont).horizontalAdvance(detail));
    QRectF box(0, 0, width + 0.7 * metrics.height(), line + detailLine);
    box.moveCenter(centre - QPointF(0, detailLine / 2));
    box.moveTo(std::max(0.0, std::min(box.left(), geometry.widget().width() - box.width())), std::max(0.0, box.top()));
    paintPanel(painter, box, line / 2, fill, QPen(paints::white, std::max(1.0, geometry.cell() / 28.0)));
    painter.setFont(font);
    painter.setPen(paints::white);
    painter.drawText(box.adjusted(0, 0, 0, -detailLine), Qt::AlignCenter, text);
    painter.setFont(detailFont);
    painter.drawText(box.adjusted(0, 0.75 * line, 0, 0), Qt::AlignCenter, detail);
}

void paintFloating(QPainter& painter, const BoardGeometry& geometry, Cell cell, const QString& text, const QColor& fill,
                   qreal progress, const QString& detail = {}) {
    const PainterSaver saver(painter);
    painter.setOpacity(std::min(1.0, 4 * (1 - progress)));
    const qreal rise = geometry.cell() * (0.9 + 0.9 * std::sqrt(progress));
    paintBadge(painter, geometry, geometry.centreOf(cell) - QPointF(0, rise), text, fill, 1.25, detail);
}

// From where the current hero stands, round the rocks.
void paintWay(QPainter& painter, const BoardGeometry& geometry, const Match& match, Cell to, const QPen& pen) {
    QPolygonF way;
    for (const Cell cell : pathBetween(match.current().cell, to, match.terrain().rocks)) {
        way << geometry.centreOf(cell);
    }
    painter.setPen(pen);
    painter.drawPolyline(way);
    painter.drawEllipse(way.first(), pen.widthF(), pen.widthF());
}

void paintImpact(QPainter& painter, const BoardGeometry& geometry, Cell cell, qreal progress) {
    constexpr qreal burstShare = 0.4;
    if (progress < burstShare) {
        const PainterSaver saver(painter);
        painter.setOpacity(1 - progress / burstShare);
        Sketch sketch(painter, squareAt(geometry.centreOf(cell), geometry.cell() * (1.1 + 2.4 * progress)));
        sketch.patch(star({50, 45}, 50, 22, 8), paints::gold);
        sketch.patch(star({50, 45}, 28, 13, 8), paints::white);
    }
}

QFont fontToFit(const QString& text, qreal pixels, qreal widest) {
    const QFont font = pixelFont(pixels);
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    return width <= widest ? font : pixelFont(font.pixelSize() * widest / width);
}

void paintConfetti(QPainter& painter, const QRectF& field, qreal progress) {
    constexpr int pieces = 80;
    Random random(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal x = random.below(100) / 100.0 + 0.02 * std::sin(9 * progress + piece);
        const qreal y = progress * (1.7 + random.below(60) / 100.0) - random.below(65) / 100.0;
        const PainterSaver saver(painter);
        painter.translate(field.left() + x * field.width(), field.top() + y * field.height());
        painter.rotate(piece * 37 + 500 * progress);
        painter.fillRect(QRectF(0, 0, field.width() / 50, field.width() / 100),
                         darkTheme().tones[piece % hueCount].strong);
    }
}

} // namespace

void paintAim(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    const PainterSaver saver(painter);
    const Match& match = scene.match;
    const qreal width = std::max(2.0, geometry.cell() / 12.0);
    const auto pen = [width](Hue hue, Qt::PenStyle style) {
        return QPen(theme().tone(hue).strong, width, style, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.correction) {
        paintWay(painter, geometry, match, scene.correction->played, pen(Hue::Red, Qt::DashLine));
    }
    paintWay(painter, geometry, match, scene.preview.value(), pen(Hue::Blue, Qt::SolidLine));
    for (const Wound& strike : scene.strikes()) {
        const QPointF target = geometry.centreOf(match.fighter(strike.victim).cell);
        painter.setPen(pen(Hue::Red, Qt::DotLine));
        painter.drawLine(geometry.centreOf(*scene.preview), target);
        painter.setPen(pen(Hue::Red, Qt::SolidLine));
        painter.drawEllipse(squareAt(target, 1.45 * geometry.cell()));
    }
}

void paintDamageBadges(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    const Cell origin = scene.preview.value();
    for (const Wound& strike : scene.strikes()) {
        const Cell cell = scene.match.fighter(strike.victim).cell;
        // Over the shoulder away from the attacker, whom it would otherwise hide.
        const QPointF shoulder(origin.x > cell.x ? -0.7 : 0.7, -0.75);
        paintBadge(painter, geometry, geometry.centreOf(cell) + shoulder * geometry.cell(),
                   lossText(strike.damage) + (strike.fatal() ? " KO" : ""), paints::blood);
    }
}

void paintVerdicts(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    const qreal side = std::max(17.0, 0.62 * geometry.cell());
    const Cell home = scene.match.current().cell;
    const qreal outwards = scene.preview.value().x > home.x ? 0.6 : -0.6;
    const auto paintVerdict = [&](Cell cell, Icon picture, const Tone& tone) {
        // Over the shoulder of the figure or of its ghost, on the side away from the other.
        const bool taken = cell == scene.preview || cell == home;
        const QPointF shoulder =
            taken ? QPointF(cell == home ? -outwards : outwards, -0.6) * geometry.cell() : QPointF();
        const QRectF box = squareAt(geometry.centreOf(cell) + shoulder, side);
        paintPanel(painter, box, side / 2, tone.strong, QPen(paints::white, side / 14));
        paintIcon(painter, picture, squareAt(box.center(), 0.72 * side), tone.onStrong);
    };
    if (scene.correction.value().played != scene.preview) {
        paintVerdict(scene.correction->played, Icon::Cross, lightTheme().danger());
    }
    paintVerdict(scene.preview.value(), Icon::Check, lightTheme().success());
}

void paintBlow(QPainter& painter, const BoardGeometry& geometry, const TurnAnimation& animation,
               const TurnAnimation::Frame& frame) {
    const Events& events = animation.events();
    const Cell target = events.strike ? animation.before().fighter(events.strike->victim).cell : events.to;
    if (frame.flight > 0 && frame.flight < 1) {
        const PainterSaver saver(painter);
        const QLineF line(geometry.centreOf(events.to), geometry.centreOf(target));
        painter.translate(line.pointAt(frame.flight));
        painter.rotate(-line.angle());
        paintMissile(painter, squareAt({}, 1.2 * geometry.cell()), animation.before().fighter(events.actor).heroClass);
    }
    if (frame.aftermath <= 0 || frame.aftermath >= 1) {
        return;
    }
    if (events.strike) {
        paintImpact(painter, geometry, target, frame.aftermath);
        paintFloating(painter, geometry, target, lossText(events.strike->damage), paints::blood, frame.aftermath,
                      Wording::figuresOf(events.blow.value()));
    }
    if (events.miss) {
        paintFloating(painter, geometry, events.to, Wording::attackResult(events), paints::ink, frame.aftermath,
                      Wording::causeOf(*events.miss, animation.before()));
    }
    if (events.storm) {
        const Cell under = events.to + Step{0, events.attackImpossible ? 1 : 0};
        paintFloating(painter, geometry, under, lossText(events.storm->damage), paints::storm, frame.aftermath);
    }
}

void paintVictory(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, qreal progress) {
    const PainterSaver saver(painter);
    const QRectF field = geometry.insideRing(0);
    const Fighter& winner = scene.match.current();
    painter.setClipRect(field);
    painter.setOpacity(std::min(1.0, 8 * progress));
    painter.fillRect(field, withAlpha(paints::ink, 0.62));
    {
        Sketch sketch(painter, field);
        sketch.patch(star({50, 43}, 35, 26, 16), withAlpha(paints::gold, 0.35));
        sketch.dab({50, 43}, 23, 23, paints::gold.lighter(145));
    }
    const QRectF figure = squareAt(field.center() - QPointF(0, 0.05 * field.height()), 0.33 * field.width());
    paintFigure(painter, figure, winner.heroClass, winner.id);
    paintCrown(painter, figure);

    const QFont font = fontToFit(scene.banner, 0.07 * field.width(), 0.84 * field.width());
    QRectF ribbon(0, 0, QFontMetricsF(font).horizontalAdvance(scene.banner) + 0.1 * field.width(),
                  0.13 * field.height());
    ribbon.moveCenter(field.center() + QPointF(0, 0.24 * field.height()));
    paintPanel(painter, ribbon, ribbon.height() / 3, playerColor(winner.id), QPen(paints::gold, field.width() / 150));
    painter.setFont(font);
    painter.setPen(paints::white);
    painter.drawText(ribbon, Qt::AlignCenter, scene.banner);
    painter.setFont(fontToFit(scene.underBanner, 0.05 * field.width(), 0.84 * field.width()));
    painter.drawText(QRectF(field.left(), ribbon.bottom(), field.width(), ribbon.height()), Qt::AlignCenter,
                     scene.underBanner);
    if (progress < 1) {
        paintConfetti(painter, field, progress);
    }
}

} // namespace triada::arena
