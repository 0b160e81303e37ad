#include "core/arena/bots/instinct.h"

#include "core/arena/tactics.h"

#include <algorithm>
#include <cstdint>

namespace triada::arena {
namespace {

// What a half point of health weighs: one's own, and that of each kind of enemy.
constexpr int ownWeight = 100;
constexpr int predatorWeight = 220;
constexpr int equalWeight = 100;
constexpr int preyWeight = 45;
constexpr int usefulPreyWeight = 10; // Prey hunts our predators, so it is worth sparing while any stands.

constexpr int presence = 6;          // Halves added to a standing hero: even a weak one still strikes in full.
constexpr int boldnessPercent = 120; // Above 100, so that an even trade is taken with the first blow.
constexpr int crowdRiskPercent = 70; // In a crowd, an enemy who can strike us may well strike another.
constexpr int ringPull = 4;          // Towards the middle, under a storm.
constexpr int jitter = 16;           // Breaks ties. A power of two.

struct Strengths {
    std::array<int, maxPlayers> weights{};
    std::int64_t own = 0;
    std::int64_t enemies = 0;
};

Strengths strengthsFor(const Match& match, const Fighter& self) {
    const auto isPredator = [&self](const Fighter& other) {
        return other.standing() && other.hero().prey() == self.heroClass;
    };
    const bool hunted = std::ranges::any_of(match.fighters(), isPredator);
    Strengths strengths{.own = std::int64_t{ownWeight} * (self.health.halves + presence)};
    for (const Fighter& other : match.fighters()) {
        if (isEnemy(other, self)) {
            const int otherwise = isPredator(other) ? predatorWeight : hunted ? usefulPreyWeight : preyWeight;
            const int weight = other.heroClass == self.heroClass ? equalWeight : otherwise;
            strengths.weights[other.id] = weight;
            strengths.enemies += std::int64_t{weight} * (other.health.halves + presence);
        }
    }
    return strengths;
}

// One enemy, as the current hero sees it. Gains and risks are in ownWeight to the half point.
struct Foe {
    PlayerId id = 0;
    CellSet spots;
    CellSet threat;
    int gain = 0;
    int riskInTheOpen = 0;
    int riskInABush = 0;
    bool fallsToOneBlow = false;

    [[nodiscard]] int riskAt(Cell cell, bool inBush) const {
        return threat.contains(cell) ? (inBush ? riskInABush : riskInTheOpen) : 0;
    }
};

Foe sizeUp(const Match& match, const Fighter& enemy, const Strengths& strengths) {
    const Fighter& self = match.current();
    const Health damage = match.damage(self, enemy);
    const bool falls = damage >= enemy.health;
    const std::int64_t removed = strengths.weights[enemy.id] * (falls ? enemy.health.halves + presence : damage.halves);
    const int riskPercent = match.standingCount() > 2 ? crowdRiskPercent : 100;
    const auto risk = [&](bool inBush) {
        return match.rules().damage(enemy.heroClass, self.heroClass, inBush).halves * ownWeight * riskPercent / 100;
    };
    return {.id = enemy.id,
            .spots = firingSpots(match, self, enemy),
            .threat = threatOf(match, enemy),
            .gain = static_cast<int>(removed * strengths.own * boldnessPercent / (100 * strengths.enemies)),
            .riskInTheOpen = risk(false),
            .riskInABush = risk(true),
            .fallsToOneBlow = falls};
}

} // namespace

int prospects(const Match& match, PlayerId player) {
    const Fighter& self = match.fighter(player);
    if (!self.standing()) {
        return 0;
    }
    const Strengths strengths = strengthsFor(match, self);
    return static_cast<int>(certainWin * strengths.own / (strengths.own + strengths.enemies));
}

void rateTurns(const Match& match, Random& random, std::vector<RatedTurn>& turns) {
    const Fighter& self = match.current();
    const Strengths strengths = strengthsFor(match, self);
    std::array<Foe, maxPlayers> storage;
    std::size_t foeCount = 0;
    for (const Fighter& other : match.fighters()) {
        if (isEnemy(other, self)) {
            storage[foeCount++] = sizeUp(match, other, strengths);
        }
    }
    const auto foes = std::span(storage).first(foeCount);
    const auto& storm = match.rules().storm;
    const int stormRings = match.rules().stormRings(match.round());

    turns.clear();
    for (const Cell cell : match.destinations(self)) {
        const bool inBush = match.terrain().bushes.contains(cell);
        int rating = static_cast<int>(random.next() % jitter) + (storm ? ringPull * cell.ring() : 0);
        rating -= cell.ring() < stormRings ? Health::points(storm->damage).halves * ownWeight : 0;
        for (const Foe& foe : foes) {
            rating -= foe.riskAt(cell, inBush);
        }
        const std::size_t before = turns.size();
        for (const Foe& foe : foes) {
            if (foe.spots.contains(cell)) {
                const int spared = foe.fallsToOneBlow ? foe.riskAt(cell, inBush) : 0;
                turns.push_back({{cell - self.cell, foe.id}, rating + foe.gain + spared});
            }
        }
        if (turns.size() == before) {
            turns.push_back({{cell - self.cell, std::nullopt}, rating});
        }
    }
}

Turn instinctiveTurn(const Match& match, Random& random, std::vector<RatedTurn>& scratch) {
    rateTurns(match, random, scratch);
    return std::ranges::max_element(scratch, {}, &RatedTurn::rating)->turn;
}

} // namespace triada::arena
