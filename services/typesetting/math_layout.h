#pragma once

#include "services/typesetting/math_box.h"

namespace triada::trivia {

enum class FormulaSetting { AmongWords, Display };

// The formula in pieces, side by side, between which a line may break.
[[nodiscard]] std::vector<MathBox> typesetFormula(const MathNode& formula, FormulaSetting setting);

} // namespace triada::trivia
