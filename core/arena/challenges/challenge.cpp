#include "core/arena/challenges/challenge.h"

#include <algorithm>

namespace triada::arena {

Verdict verdictOf(const Match& match) {
    if (!match.fighter(challenger).standing()) {
        return Verdict::Lost;
    }
    return match.over() ? Verdict::Won : Verdict::Open;
}

int turnsOfChallenger(const Record& record) {
    return static_cast<int>(std::ranges::count(record.history(), challenger, &Events::actor));
}

int starsForWin(int turns, int par, int hints) {
    if (turns > par) {
        return 1;
    }
    return hints > 0 ? 2 : maxStars;
}

} // namespace triada::arena
