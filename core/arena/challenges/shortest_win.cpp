#include "core/arena/challenges/shortest_win.h"

#include "core/arena/bots/bot.h"
#include "core/arena/tactics.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <map>
#include <tuple>
#include <unordered_set>

namespace triada::arena {
namespace {

// Every hero's cell and health, exactly: two positions never share a key.
std::uint64_t positionKey(const Match& match) {
    constexpr int healths = Health::points(maxChallengeHealth).halves + 1;
    static_assert(boardSize * boardSize * healths <= 1 << 16 && maxChallengeHeroes * 16 <= 64);
    std::uint64_t key = 0;
    for (const Fighter& fighter : match.fighters()) {
        const int cell = fighter.standing() ? fighter.cell.y * boardSize + fighter.cell.x : 0;
        key = key << 16U | static_cast<unsigned>(cell * healths + fighter.health.halves);
    }
    return key;
}

// In halves, on a foe who is in the open.
int hardestBlowOnAFoe(const Match& match, const Fighter& attacker) {
    int hardest = 0;
    for (const Fighter& victim : match.fighters()) {
        if (victim.id != challenger && isEnemy(victim, attacker)) {
            hardest = std::max(hardest, match.rules().damage(attacker.heroClass, victim.heroClass, false).halves);
        }
    }
    return hardest;
}

// False only if the foes would outlast the hardest blows that everyone could deal them, and the storm's.
bool foesCanFallWithin(const Match& match, int turns) {
    const auto& storm = match.rules().storm;
    // Without a storm the challenger must deal the last blow, so the foes' last turns come too late to help.
    const int foesTurns = storm ? turns : turns - 1;
    const int stormDamage = storm ? Health::points(storm->damage).halves : 0;
    int health = 0;
    int harm = 0;
    for (const Fighter& fighter : match.fighters()) {
        if (fighter.id == challenger) {
            harm += turns * hardestBlowOnAFoe(match, fighter);
        } else if (fighter.standing()) {
            harm += foesTurns * (hardestBlowOnAFoe(match, fighter) + stormDamage);
            health += fighter.health.halves;
        }
    }
    return health <= harm;
}

// Strikes come first and then short moves, so that a hint is the plainest of the winning turns. An attack out of reach
// is left out: it does the same as the move alone.
std::vector<Turn> turnsToTry(const Match& match, bool mustStrike) {
    const Fighter& self = match.current();
    const CellSet destinations = match.destinations(self);
    std::vector<Turn> turns;
    for (const Fighter& victim : match.fighters()) {
        for (const Cell cell : isEnemy(victim, self) ? firingSpots(match, self, victim) & destinations : CellSet()) {
            turns.push_back({cell - self.cell, victim.id});
        }
    }
    for (const Cell cell : mustStrike ? CellSet() : destinations) {
        turns.push_back({cell - self.cell, std::nullopt});
    }
    std::ranges::sort(turns, {}, [](const Turn& turn) {
        return std::tuple(!turn.target, turn.step.length(), turn.step.dy, turn.step.dx, turn.target.value_or(0));
    });
    return turns;
}

// Looks for a win in one given number of turns.
class WinSearch {
public:
    WinSearch(Seed seed, const CancelToken& cancel) : seed_(seed), cancel_(cancel) {}

    // `played` counts everyone's turns so far, on which the bots' draws depend.
    std::vector<Turn> find(const Match& match, int played, int turnsLeft) {
        if (cancel_.cancelled() || !foesCanFallWithin(match, turnsLeft) ||
            !tried_[{turnsLeft, played}].insert(positionKey(match)).second) {
            return {};
        }
        for (const Turn& turn : turnsToTry(match, turnsLeft == 1 && !match.rules().storm)) {
            Match next = match;
            next.apply(turn);
            const int nowPlayed = letFoesAnswer(next, played + 1);
            if (verdictOf(next) == Verdict::Won) {
                return {turn};
            }
            if (verdictOf(next) == Verdict::Open && turnsLeft > 1) {
                if (std::vector<Turn> win = find(next, nowPlayed, turnsLeft - 1); !win.empty()) {
                    win.insert(win.begin(), turn);
                    return win;
                }
            }
        }
        return {};
    }

private:
    int letFoesAnswer(Match& match, int played) const {
        while (verdictOf(match) == Verdict::Open && match.current().id != challenger) {
            match.apply(chooseTurn(match, BotLevel::Greedy, turnSeed(seed_, played++), cancel_));
        }
        return played;
    }

    Seed seed_;
    const CancelToken& cancel_;
    std::map<std::pair<int, int>, std::unordered_set<std::uint64_t>> tried_;
};

} // namespace

std::vector<Turn> shortestWin(const Record& record, int maxTurns, const CancelToken& cancel) {
    assert(verdictOf(record.match()) == Verdict::Open && record.match().current().id == challenger);
    std::vector<Turn> win;
    for (int turns = 1; turns <= maxTurns && win.empty(); ++turns) {
        win = WinSearch(record.setup().seed, cancel).find(record.match(), record.turnCount(), turns);
    }
    return win;
}

} // namespace triada::arena
