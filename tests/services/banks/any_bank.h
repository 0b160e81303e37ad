#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/bank.h"

namespace triada::banks {

// A few questions of any type, with every feature, in texts made of whatever means something in some format.
[[nodiscard]] trivia::Bank anyBank(Seed seed);

} // namespace triada::banks
