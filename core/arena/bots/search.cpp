#include "core/arena/bots/search.h"

#include "core/arena/bots/greedy.h"
#include "core/arena/bots/instinct.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace triada::arena {
namespace {

constexpr int candidateCount = 16;
constexpr int horizonRounds = 2;

struct Candidate {
    Turn turn;
    std::int64_t score = 0;
    int order = 0;
};

// Ties keep their order, so that every standard library sorts alike.
void keepBest(std::vector<Candidate>& candidates, std::size_t count) {
    for (int order = 0; Candidate & candidate : candidates) {
        candidate.order = order++;
    }
    std::ranges::sort(candidates, {}, [](const Candidate& one) { return std::pair(-one.score, one.order); });
    candidates.resize(std::min(count, candidates.size()));
}

// Plays a turn on: the searching player by instinct, everyone else greedily.
class Playouts {
public:
    explicit Playouts(const Match& root) : root_(root), self_(root.current().id) {}

    [[nodiscard]] int nodes() const { return nodes_; }
    [[nodiscard]] int mostNodesEach() const { return 1 + horizonRounds * root_.standingCount(); }

    int run(const Turn& first, Random random) {
        Match match = root_;
        advance(match, first);
        for (int ownTurns = 0; ownTurns < horizonRounds && !match.over() && match.fighter(self_).standing();) {
            const bool own = match.current().id == self_;
            advance(match, own ? instinctiveTurn(match, random, scratch_) : greedyTurn(match, random));
            ownTurns += own ? 1 : 0;
        }
        return prospects(match, self_);
    }

private:
    void advance(Match& match, const Turn& turn) {
        match.apply(turn);
        ++nodes_;
    }

    const Match& root_;
    PlayerId self_;
    std::vector<RatedTurn> scratch_;
    int nodes_ = 0;
};

std::vector<Candidate> shortlist(const Match& match, Random& random) {
    std::vector<RatedTurn> turns;
    rateTurns(match, random, turns);
    std::vector<Candidate> candidates;
    for (const RatedTurn& rated : turns) {
        candidates.push_back({rated.turn, rated.rating});
    }
    keepBest(candidates, candidateCount);
    for (Candidate& candidate : candidates) {
        candidate.score = 0; // From here on, the sum of its playouts.
    }
    return candidates;
}

} // namespace

int playOut(const Match& match, const Turn& turn, Random luck) {
    return Playouts(match).run(turn, luck);
}

SearchResult search(const Match& match, int nodeBudget, Random& random, const CancelToken& cancel) {
    std::vector<Candidate> candidates = shortlist(match, random);
    const auto stages = static_cast<int>(std::bit_width(candidates.size() - 1));
    Playouts playouts(match);
    while (candidates.size() > 1) {
        const int samples = nodeBudget / (stages * static_cast<int>(candidates.size()) * playouts.mostNodesEach());
        for (int sample = 0; sample < samples && !cancel.cancelled(); ++sample) {
            const Random luck(random.next()); // The same for all, so that they differ by merit.
            for (Candidate& candidate : candidates) {
                candidate.score += playouts.run(candidate.turn, luck);
            }
        }
        keepBest(candidates, (candidates.size() + 1) / 2);
    }
    return {candidates.front().turn, playouts.nodes()};
}

} // namespace triada::arena
