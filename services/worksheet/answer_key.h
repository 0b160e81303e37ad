#pragma once

#include "core/trivia/questions/dealt.h"

#include <QString>

namespace triada::worksheet {

// The right answer as it is marked on that sheet, in packed text: "b) Nilo", "42.195 ± 0.2 km", "(1) Ebro; (2) Soria".
[[nodiscard]] QString keyTo(const trivia::Draft& draft, const trivia::DealtQuestion& dealt);

} // namespace triada::worksheet
