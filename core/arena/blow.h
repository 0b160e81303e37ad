#pragma once

#include "core/arena/health.h"
#include "core/arena/hero.h"

#include <algorithm>

namespace triada::arena {

// The sum behind one strike: (attack − defence − bush) × the matchup. The engine deals damage() and the screens show
// the terms, so the two cannot disagree.
struct Blow {
    static constexpr int leastMargin = 1; // No cover makes a hero untouchable.

    int attack = 0;
    int defence = 0;
    int bush = 0; // What a bush adds to the victim's defence; 0 in the open.
    Matchup matchup = Matchup::Even;

    [[nodiscard]] constexpr int difference() const { return attack - defence - bush; }
    [[nodiscard]] constexpr int margin() const { return std::max(leastMargin, difference()); }
    [[nodiscard]] constexpr Health damage() const { return {margin() * static_cast<int>(matchup)}; }
    bool operator==(const Blow&) const = default;
};

} // namespace triada::arena
