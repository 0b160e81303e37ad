#pragma once

#include "core/trivia/text/formula.h"

#include <QString>

namespace triada::trivia {

// One translated sentence.
[[nodiscard]] QString describe(const FormulaFault& fault);

} // namespace triada::trivia
