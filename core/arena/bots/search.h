#pragma once

#include "core/arena/match.h"
#include "core/common/cancel.h"

namespace triada::arena {

// A node is one simulated turn.
constexpr int hardNodeBudget = 3000;

struct SearchResult {
    Turn turn;
    int nodes = 0;
};

// One of the search's playouts: the current hero's prospects a few rounds after `turn`, with this luck.
[[nodiscard]] int playOut(const Match& match, const Turn& turn, Random luck);

// Monte Carlo search with sequential halving. The turns that instinct rates best are each played on for a few rounds,
// many times over, against greedy rivals; the worse half is dropped, and the rest get twice the playouts, until one is
// left. Cancelled, it returns the best turn so far.
[[nodiscard]] SearchResult search(const Match& match, int nodeBudget, Random& random, const CancelToken& cancel);

} // namespace triada::arena
