#pragma once

#include "ui/arena/board/scene.h"

#include <QPainter>

namespace triada::arena {

// The sums behind the scene's preview, on a strip at the top or the foot of the board: wherever it hides less.
void paintSums(QPainter& painter, const BoardGeometry& geometry, const Scene& scene);

} // namespace triada::arena
