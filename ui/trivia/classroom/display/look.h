#pragma once

#include "ui/trivia/screens/avatar.h"

#include <functional>

// What the projector's screens are drawn with. Their measures come from the room that they are given, not from the
// user's font, since they are read from the back of a classroom.
namespace triada::trivia {

// A rounded block that stands on a darker edge.
void paintBlock(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill);
void paintBackdrop(QPainter& painter, const QRectF& box);
// One line, centred in the box's height. It shrinks by up to a third, and then ends in "…".
void paintLine(QPainter& painter, const QRectF& box, const QString& text, qreal pixels, const QColor& color,
               Qt::Alignment side = Qt::AlignLeft);

// The largest size that `fits`, to within a few per cent, or else `smallest`.
[[nodiscard]] int largestFitting(int smallest, int largest, const std::function<bool(int)>& fits);

} // namespace triada::trivia
