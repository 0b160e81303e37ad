#include "core/arena/review.h"

#include "core/arena/bots/bot.h"
#include "core/arena/bots/instinct.h"
#include "core/arena/bots/search.h"
#include "core/arena/tactics.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace triada::arena {
namespace {

using Kind = Reason::Kind;

constexpr int playoutPairs = 64;
constexpr int leastCost = certainWin / 200;
constexpr int leastStandardErrors = 3;

// When both turns win the playouts, a blow thrown away has still put the win off. So a share of it always counts.
int delayCost(const Match& match, const Turn& played, const Turn& better) {
    constexpr int share = 4;
    const auto prospectsAfter = [&match](const Turn& turn) {
        return prospects(play(match, turn).value().match, match.current().id);
    };
    return std::max(0, prospectsAfter(better) - prospectsAfter(played)) / share;
}

// How much better `better` fares, or 0 if that is little or may be luck.
int costOf(const Match& match, const Turn& played, const Turn& better, Random random) {
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;
    for (int pair = 0; pair < playoutPairs; ++pair) {
        const Random luck(random.next());
        const std::int64_t gain = playOut(match, better, luck) - playOut(match, played, luck);
        sum += gain;
        sumOfSquares += gain * gain;
    }
    const std::int64_t mean = sum / playoutPairs;
    const std::int64_t squaredError = (sumOfSquares / playoutPairs - mean * mean) / playoutPairs;
    const std::int64_t cost = mean + delayCost(match, played, better);
    const bool clear = cost >= leastCost && cost * cost >= squaredError * leastStandardErrors * leastStandardErrors;
    return clear && mean >= 0 ? static_cast<int>(cost) : 0;
}

// What `attacker` could do to `victim` with one move and a strike, if nobody else moved.
Health nextBlow(const Match& match, PlayerId attacker, PlayerId victim) {
    const Fighter& from = match.fighter(attacker);
    const Fighter& to = match.fighter(victim);
    const bool reaches =
        from.standing() && to.standing() && !(firingSpots(match, from, to) & match.destinations(from)).empty();
    return reaches ? match.damage(from, to) : Health{};
}

Health damageOf(const std::optional<Wound>& wound) {
    return wound ? wound->damage : Health{};
}

// The outcomes of two turns from one position, and the facts that favour the better one.
class Comparison {
public:
    Comparison(const Match& match, const Turn& better, const Turn& played)
        : before_(match), better_(play(match, better).value()), played_(play(match, played).value()) {}

    [[nodiscard]] Reason reason() const {
        if (better_.events.strike && better_.events.strike->fatal() &&
            played_.match.fighter(better_.events.strike->victim).standing()) {
            return {Kind::Knockout, better_.events.strike->victim};
        }
        if (const auto& strike = played_.events.strike; strike && strike->fatal() && isWorthSparing(strike->victim)) {
            return {Kind::Spare, strike->victim};
        }
        // Of the reasons that come down to health, the one that is worth most.
        const auto worth = [](const Reason& reason) { return std::abs(reason.better.halves - reason.played.halves); };
        std::vector<Reason> reasons;
        addHarmDone(reasons);
        addHarmSpared(reasons);
        return reasons.empty() ? laterGain() : *std::ranges::max_element(reasons, {}, worth);
    }

private:
    [[nodiscard]] const Fighter& self() const { return before_.current(); }
    [[nodiscard]] bool endsInBush(const Outcome& outcome) const {
        return before_.terrain().bushes.contains(outcome.events.to);
    }

    [[nodiscard]] bool isWorthSparing(PlayerId victim) const {
        const Fighter& spared = better_.match.fighter(victim);
        return spared.standing() && std::ranges::any_of(before_.fighters(), [&](const Fighter& other) {
                   return other.standing() && other.hero().prey() == self().heroClass &&
                          spared.hero().prey() == other.heroClass;
               });
    }

    void addHarmDone(std::vector<Reason>& reasons) const {
        const auto& strike = better_.events.strike;
        if (const Health dealt = damageOf(played_.events.strike); strike && strike->damage > dealt) {
            reasons.push_back(
                {dealt == Health{} ? Kind::Strike : Kind::HarderBlow, strike->victim, dealt, strike->damage});
        }
    }

    void addHarmSpared(std::vector<Reason>& reasons) const {
        if (played_.events.storm && !better_.events.storm) {
            reasons.push_back({Kind::Storm, self().id, played_.events.storm->damage});
        }
        for (const Fighter& enemy : better_.match.fighters()) {
            if (!isEnemy(enemy, self()) || !better_.match.fighter(self().id).standing()) {
                continue;
            }
            const Health taken = nextBlow(played_.match, enemy.id, self().id);
            if (const Health instead = nextBlow(better_.match, enemy.id, self().id); instead < taken) {
                reasons.push_back({instead == Health{} ? Kind::OutOfReach : Kind::Cover, enemy.id, taken, instead});
            }
        }
    }

    [[nodiscard]] Reason laterGain() const {
        if (better_.events.strike && played_.events.strike) {
            const auto threatFrom = [this](const Wound& strike) {
                return before_.rules().damage(before_.fighter(strike.victim).heroClass, self().heroClass, false);
            };
            const Reason reason{Kind::WorseThreat, better_.events.strike->victim, threatFrom(*played_.events.strike),
                                threatFrom(*better_.events.strike)};
            if (reason.better > reason.played) {
                return reason;
            }
        }
        if (endsInBush(better_) && !endsInBush(played_)) {
            return {Kind::Bush};
        }
        for (const Fighter& enemy : before_.fighters()) {
            if (isEnemy(enemy, self()) && played_.match.fighter(enemy.id).standing() &&
                nextBlow(better_.match, self().id, enemy.id) > nextBlow(played_.match, self().id, enemy.id)) {
                return {Kind::NextStrike, enemy.id};
            }
        }
        const bool inward = better_.events.to.ring() > played_.events.to.ring();
        return {inward && before_.rules().stormRings(before_.round() + 2) > 0 ? Kind::Inward : Kind::Outlook};
    }

    Match before_;
    Outcome better_;
    Outcome played_;
};

std::optional<Mistake> mistakeIn(const Match& match, const Turn& played, int turn, Seed matchSeed,
                                 const CancelToken& cancel) {
    const Seed seed = turnSeed(matchSeed, turn);
    const Turn better = chooseTurn(match, BotLevel::Hard, seed, cancel);
    // Other luck than the search's, which would flatter the turn that it chose.
    const int cost = better == played ? 0 : costOf(match, played, better, Random(~seed));
    if (cost == 0) {
        return std::nullopt;
    }
    return Mistake{turn, better, reasonToPrefer(match, better, played), cost};
}

} // namespace

Reason reasonToPrefer(const Match& match, const Turn& better, const Turn& played) {
    return Comparison(match, better, played).reason();
}

std::vector<Mistake> costliestTurns(const Record& record, PlayerId player, const CancelToken& cancel) {
    std::vector<Mistake> mistakes;
    auto turnsLeft = std::ranges::count(record.history(), player, &Events::actor);
    Match match(record.setup());
    for (int turn = 0; turnsLeft > 0 && !cancel.cancelled(); ++turn) {
        const Command& command = record.commands()[turn];
        if (match.current().id == player && turnsLeft-- <= mostReviewedTurns && std::holds_alternative<Turn>(command)) {
            if (const auto mistake = mistakeIn(match, std::get<Turn>(command), turn, record.setup().seed, cancel)) {
                mistakes.push_back(*mistake);
            }
        }
        match = play(match, command).value().match;
    }
    std::ranges::sort(mistakes, {}, [](const Mistake& one) { return std::pair(-one.cost, one.turn); });
    mistakes.resize(std::min<std::size_t>(mistakes.size(), mostMistakes));
    std::ranges::sort(mistakes, {}, &Mistake::turn);
    return mistakes;
}

} // namespace triada::arena
