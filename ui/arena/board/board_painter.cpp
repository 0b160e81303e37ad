#include "ui/arena/board/board_painter.h"

#include "services/wording/arena.h"
#include "ui/arena/art/figures.h"
#include "ui/arena/art/scenery.h"
#include "ui/arena/art/sketch.h"
#include "ui/arena/board/effects.h"
#include "ui/arena/board/sums.h"
#include "ui/common/theme.h"

#include <QFontMetricsF>

#include <cmath>

namespace triada::arena {
namespace {

constexpr qreal figureCells = 1.4; // A figure stands taller than its cell, to be legible on a small board.

} // namespace

void paintHealthBar(QPainter& painter, const QRectF& box, const Fighter& fighter, const Rules& rules,
                    const Theme& colors) {
    const qreal share = fighter.health.halves / (1.0 * Health::points(rules.statsOf(fighter.heroClass).health).halves);
    const Hue hue = share > 0.5 ? Hue::Green : share > 0.25 ? Hue::Amber : Hue::Red;
    QRectF bar = box.adjusted(1, 1, -1, -1);
    bar.setWidth(bar.width() * share);
    paintPanel(painter, box, box.height() / 2, colors.sunken);
    paintPanel(painter, bar, bar.height() / 2, colors.tone(hue).strong);
}

void BoardPainter::paint(QPainter& painter, const Scene& scene, const TurnAnimation* animation, Millis elapsed) {
    const TurnAnimation::Frame frame = animation != nullptr ? animation->frameAt(elapsed) : TurnAnimation::Frame{};
    const Fighter& current = scene.match.current();
    const std::vector<Pose> poses = posesOf(scene, animation, frame);

    painter.drawPixmap(0, 0, backdrop_.of(scene));
    if (scene.cursor) {
        paintFocusRing(painter, geometry_.rectOf(*scene.cursor), geometry_.cell() / 5.0);
    }
    if (scene.preview) {
        paintAim(painter, geometry_, scene);
    }
    for (const Pose& pose : poses) {
        if (pose.fighter.id == current.id) {
            paintHalo(painter, pose);
        }
    }
    if (scene.preview && *scene.preview != scene.cellOf(current)) {
        paintBody(painter, {current, geometry_.centreOf(*scene.preview), 0.6});
    }
    for (const Pose& pose : poses) {
        paintBody(painter, pose);
        const auto cell = geometry_.cellAt(pose.centre.toPoint());
        if (cell && scene.match.terrain().bushes.contains(*cell)) {
            paintCover(painter, pose);
        }
    }
    for (const Pose& pose : poses) {
        paintTag(painter, pose, scene.match.rules());
    }
    if (scene.preview) {
        paintSums(painter, geometry_, scene);
        paintDamageBadges(painter, geometry_, scene);
    }
    if (scene.correction) {
        paintVerdicts(painter, geometry_, scene);
    }
    if (animation != nullptr) {
        paintBlow(painter, geometry_, *animation, frame);
    }
    if (!scene.banner.isEmpty() && frame.celebration > 0) {
        paintVictory(painter, geometry_, scene, frame.celebration);
    }
}

std::vector<BoardPainter::Pose> BoardPainter::posesOf(const Scene& scene, const TurnAnimation* animation,
                                                      const TurnAnimation::Frame& frame) const {
    std::vector<Pose> poses;
    for (const Fighter& fighter : scene.match.fighters()) {
        Pose pose{fighter, geometry_.centreOf(scene.cellOf(fighter)), fighter.standing() ? 1.0 : 0.0};
        if (animation != nullptr && animation->events().actor == fighter.id) {
            pose.centre = geometry_.centreOf(frame.actorAt);
        }
        if (animation != nullptr && animation->before().fighter(fighter.id).health != fighter.health) {
            const qreal fading = 1 - frame.aftermath;
            pose.fighter.health = frame.aftermath > 0 ? fighter.health : animation->before().fighter(fighter.id).health;
            pose.centre.rx() += 0.14 * geometry_.cell() * fading * fading * std::sin(28 * frame.aftermath);
            pose.opacity = fighter.standing() ? 1 : fading;
        }
        if (pose.opacity > 0) {
            poses.push_back(pose);
        }
    }
    std::ranges::sort(poses, {}, [](const Pose& pose) { return std::pair(pose.centre.y(), pose.fighter.id); });
    return poses;
}

const BoardPainter::Sprites& BoardPainter::spritesOf(const Fighter& fighter) {
    Sprites& sprites = sprites_[fighter.id];
    if (!sprites.tag.isNull()) {
        return sprites;
    }
    const qreal side = std::ceil(figureCells * geometry_.cell());
    sprites.facingRight = blankPixmap({side, side}, pixelRatio_);
    QPainter painter(&sprites.facingRight);
    paintFigure(painter, {0, 0, side, side}, fighter.heroClass, fighter.id);
    painter.end();
    sprites.facingLeft = sprites.facingRight.transformed(QTransform::fromScale(-1, 1));

    const QFont font = pixelFont(std::max(12.0, 0.4 * geometry_.cell()));
    const QString text = Wording::tagOf(fighter);
    const QRectF box(0, 0, std::ceil(QFontMetricsF(font).horizontalAdvance(text) + 0.6 * font.pixelSize()),
                     font.pixelSize() + 3);
    sprites.tag = blankPixmap(box.size(), pixelRatio_);
    painter.begin(&sprites.tag);
    // The edge parts the tag from the figure, which wears the same colour.
    paintPanel(painter, box, box.height() / 3, playerColor(fighter.id).darker(120), QPen(paints::white));
    painter.setFont(font);
    painter.setPen(paints::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    return sprites;
}

void BoardPainter::paintHalo(QPainter& painter, const Pose& pose) const {
    const QRectF box = squareAt(pose.centre - QPointF(0, 0.12 * geometry_.cell()), 1.6 * geometry_.cell());
    paintPanel(painter, box, box.width() / 2, withAlpha(paints::white, theme().dark ? 0.3 : 0.7),
               QPen(paints::gold, std::max(2.0, geometry_.cell() / 14.0)));
}

void BoardPainter::paintBody(QPainter& painter, const Pose& pose) {
    const Sprites& sprites = spritesOf(pose.fighter);
    const bool onTheRight = pose.centre.x() > geometry_.insideRing(0).center().x(); // Heroes face the middle.
    const QPointF corner = pose.centre - QPointF(figureCells / 2, figureCells - 0.36) * geometry_.cell();
    painter.setOpacity(pose.opacity);
    painter.drawPixmap(corner.toPoint(), onTheRight ? sprites.facingLeft : sprites.facingRight);
    painter.setOpacity(1);
}

// A hero hides the bush that it stands in, so the leaves are painted again in front.
void BoardPainter::paintCover(QPainter& painter, const Pose& pose) {
    const QSizeF size = QSizeF(1.35, 0.8) * geometry_.cell();
    if (cover_.isNull()) {
        cover_ = blankPixmap(size + QSizeF(4, 4), pixelRatio_);
        QPainter leaves(&cover_);
        paintBush(leaves, {QPointF(2, 2), size}, 0);
    }
    painter.drawPixmap((pose.centre - QPointF(size.width() / 2 + 2, 0.42 * size.height())).toPoint(), cover_);
}

void BoardPainter::paintTag(QPainter& painter, const Pose& pose, const Rules& rules) {
    const QPixmap& tag = spritesOf(pose.fighter).tag;
    const QSizeF size = tag.deviceIndependentSize();
    const qreal cell = geometry_.cell();
    const QPoint corner = (pose.centre + QPointF(-size.width() / 2, 0.1 * cell)).toPoint();
    const QRectF bar(corner.x(), corner.y() + size.height(), size.width(), std::max(5.0, 0.16 * cell));
    painter.setOpacity(pose.opacity);
    painter.drawPixmap(corner, tag);
    paintHealthBar(painter, bar, pose.fighter, rules, darkTheme());
    painter.setOpacity(1);
}

} // namespace triada::arena
