#pragma once

#include "core/trivia/text/formula.h"

#include <QString>

namespace triada::trivia {

// Unicode has a mathematical alphabet for each face: "R" becomes "ℝ" or "𝐑". Upright and italic text stays as it is.
[[nodiscard]] QString inMathAlphabet(const QString& text, MathFace face);

} // namespace triada::trivia
