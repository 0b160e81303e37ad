#include "core/arena/bots/bot.h"

#include "core/arena/bots/careful.h"
#include "core/arena/bots/easy.h"
#include "core/arena/bots/greedy.h"
#include "core/arena/bots/search.h"

namespace triada::arena {
namespace {

// Without a storm, two careful players could wait for each other for ever. After this many rounds, they charge.
constexpr int patience = 6;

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
