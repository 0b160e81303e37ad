#pragma once

#include "core/arena/challenges/challenge.h"
#include "core/common/cancel.h"

#include <vector>

// A seeded greedy bot always answers the same way, so a challenge is a puzzle for one player. This search tries every
// turn of the challenger's, one turn deeper at a time, and plays the foes' answers with the game's own bot. It skips
// only positions that it has already refuted, and those in which the foes have more health than they can lose in time.
namespace triada::arena {

// The challenger's turns in a shortest win from a challenge's record, in which the challenger is to play. It is empty
// if no win takes at most `maxTurns`, or if the search is cancelled.
[[nodiscard]] std::vector<Turn> shortestWin(const Record& record, int maxTurns, const CancelToken& cancel = {});

} // namespace triada::arena
