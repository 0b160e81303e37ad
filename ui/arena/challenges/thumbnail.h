#pragma once

#include "core/arena/match.h"

#include <QPainter>

namespace triada::arena {

// The part of the board that the heroes stand on, filling a box. The figures are larger than life.
void paintThumbnail(QPainter& painter, const QRectF& box, const Match& match);

} // namespace triada::arena
