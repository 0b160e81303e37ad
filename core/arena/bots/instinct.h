#pragma once

#include "core/arena/match.h"

#include <vector>

// What `hard` knows without looking ahead. All of it is integer arithmetic, so that a seed repeats on every machine.
namespace triada::arena {

constexpr int certainWin = 1 << 16;

// From 0 to certainWin: the player's share of the strength left on the board, each enemy's health being weighed by how
// dangerous its class is to the player's.
[[nodiscard]] int prospects(const Match& match, PlayerId player);

struct RatedTurn {
    Turn turn;
    int rating = 0;
};

// Replaces `turns` with the current hero's legal turns, each rated by the harm it does less the harm it invites.
void rateTurns(const Match& match, Random& random, std::vector<RatedTurn>& turns);

// The best rated turn. `scratch` is only lent, so that a search need not allocate on every turn.
[[nodiscard]] Turn instinctiveTurn(const Match& match, Random& random, std::vector<RatedTurn>& scratch);

} // namespace triada::arena
