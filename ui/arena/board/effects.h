#pragma once

#include "ui/arena/board/animation.h"
#include "ui/arena/board/scene.h"

#include <QPainter>

namespace triada::arena {

// The way to the previewed cell and a line to each enemy that it strikes. These go under the heroes.
void paintAim(QPainter& painter, const BoardGeometry& geometry, const Scene& scene);
// The damage that each of those enemies would take.
void paintDamageBadges(QPainter& painter, const BoardGeometry& geometry, const Scene& scene);
// A tick on the better cell of the scene's correction, and a cross on the one played.
void paintVerdicts(QPainter& painter, const BoardGeometry& geometry, const Scene& scene);

// The missile, the impact and the numbers that float up.
void paintBlow(QPainter& painter, const BoardGeometry& geometry, const TurnAnimation& animation,
               const TurnAnimation::Frame& frame);

// The crowned winner and the banner, under confetti until `progress` reaches 1.
void paintVictory(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, qreal progress);

} // namespace triada::arena
