#pragma once

#include "core/common/random.h"
#include "tests/services/net/support/simulated_network.h"

#include <optional>
#include <string>
#include <utility>

namespace triada::testing {

struct SimulatedMatch {
    std::string complaint; // Empty if all was well.
    int judged = 0;
    int steps = 0;
    int cuts = 0;
};

// Two random players at the real sessions, on a virtual clock. The seed settles the delay, the questions, the guest's
// features, the rematches and, unless one is given, up to four cuts. Even seeds deliver one byte at a time.
[[nodiscard]] SimulatedMatch simulateMatch(Seed seed, std::optional<std::pair<int, Break>> onlyCut = std::nullopt);

} // namespace triada::testing
