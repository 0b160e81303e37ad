#pragma once

#include "core/arena/match.h"

namespace triada::arena {

// Between `greedy` and `hard`: it minds cover and danger as `hard` does, but never looks ahead, and now and then it
// gives way to greed.
[[nodiscard]] Turn carefulTurn(const Match& match, Random& random);

} // namespace triada::arena
