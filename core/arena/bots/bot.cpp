#include "core/arena/bots/bot.h"

#include "core/arena/bots/easy.h"
#include "core/arena/bots/greedy.h"
#include "core/arena/bots/instinct.h"
#include "core/arena/bots/search.h"

namespace triada::arena {
namespace {

// Without a storm, two careful players could wait for each other for ever. After this many rounds, they charge.
constexpr int patience = 6;

// Between `greedy` and `hard`: it minds cover and danger as `hard` does, but never looks ahead, and now and then it
// gives way to greed.
Turn carefulTurn(const Match& match, Random& random) {
    constexpr int greedyPercent = 25; // Sets its strength: with 0 it would beat `hard` under a storm.
    std::vector<RatedTurn> scratch;
    return random.chance(greedyPercent) ? greedyTurn(match, random) : instinctiveTurn(match, random, scratch);
}

} // namespace

Turn chooseTurn(const Match& match, BotLevel level, Seed seed, const CancelToken& cancel) {
    Random random(seed);
    if (level == BotLevel::Easy) {
        return easyTurn(match, random);
    }
    const bool stalled = !match.rules().storm && match.roundsWithoutStrike() > patience;
    if (level == BotLevel::Greedy || stalled) {
        return greedyTurn(match, random);
    }
    if (level == BotLevel::Careful) {
        return carefulTurn(match, random);
    }
    return search(match, hardNodeBudget, random, cancel).turn;
}

} // namespace triada::arena
