#pragma once

#include "core/trivia/questions/validation.h"

#include <QString>

namespace triada::trivia {

// One translated sentence.
[[nodiscard]] QString describe(const Fault& fault);

} // namespace triada::trivia
