#pragma once

#include <QPainterPath>

#include <string_view>

namespace triada {

// The shape that SVG path data draws. It is for the program's own art, and reads what that uses: the absolute commands
// M, L, H, V, Q, C and Z, and A for arcs of a circle, with spaces between the numbers.
[[nodiscard]] QPainterPath shapeOf(std::string_view pathData);

} // namespace triada
