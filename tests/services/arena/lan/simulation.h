#pragma once

#include "tests/services/arena/lan/referee.h"

namespace triada::arena::lan {

// A host and up to ten guests at the real sessions, on a virtual clock, for one match or two. The seed settles the
// seats, the rules, each guest's delay and cuts, and who comes late, dawdles, resigns, leaves or crashes.
[[nodiscard]] SimulatedArena simulateArena(Seed seed);

} // namespace triada::arena::lan
