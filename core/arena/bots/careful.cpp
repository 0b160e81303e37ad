#include "core/arena/bots/careful.h"

#include "core/arena/bots/greedy.h"
#include "core/arena/bots/instinct.h"

namespace triada::arena {
namespace {

constexpr int greedyPercent = 25; // Sets its strength: with 0 it would beat `hard` under a storm.

} // namespace

Turn carefulTurn(const Match& match, Random& random) {
    std::vector<RatedTurn> scratch;
    return random.chance(greedyPercent) ? greedyTurn(match, random) : instinctiveTurn(match, random, scratch);
}

} // namespace triada::arena
