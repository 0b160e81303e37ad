#pragma once

#include "ui/common/theme.h"

#include <QPainter>

namespace triada::trivia {

// A bright fill with dark text, in both themes: a projector washes deep colours out.
[[nodiscard]] const Tone& brightTone(Hue hue);
[[nodiscard]] Hue hueOfPlayer(int number);

// One of many small creatures; a number always gets the same one.
void paintAvatar(QPainter& painter, const QRectF& box, int number, Hue hue);

} // namespace triada::trivia
