#pragma once

#include "core/arena/blow.h"

#include <array>
#include <optional>

namespace triada::arena {

struct Stats {
    int attack = 0;
    int defence = 0;
    int health = 0;

    bool operator==(const Stats&) const = default;
};

// Closes in from the edge, a ring at a time, until it covers the whole board.
struct Storm {
    int firstRound = 0;
    int roundsPerRing = 0;
    int damage = 0; // To whoever ends a turn in it.

    bool operator==(const Storm&) const = default;
};

enum class RuleSet { Classic, Siege, Quick };
inline constexpr std::array ruleSets{RuleSet::Classic, RuleSet::Siege, RuleSet::Quick};

// Every figure that the engine plays by.
struct Rules {
    int moveRange = 0;
    std::array<Stats, heroClasses.size()> stats{};
    int outcrops = 0; // Short runs of rocks.
    int bushes = 0;
    int bushDefence = 0;
    std::optional<Storm> storm;

    static Rules classic();
    static Rules siege();
    static Rules quick();
    static Rules of(RuleSet ruleSet);

    // What these rules are called. Figures of no named set count as a siege if they have a storm, else as classic.
    [[nodiscard]] RuleSet ruleSet() const;
    [[nodiscard]] const Stats& statsOf(HeroClass heroClass) const { return stats[static_cast<int>(heroClass)]; }
    [[nodiscard]] Blow blow(HeroClass attacker, HeroClass victim, bool victimInBush) const;
    [[nodiscard]] Health damage(HeroClass attacker, HeroClass victim, bool victimInBush) const;
    // How many rings the storm covers during a round.
    [[nodiscard]] int stormRings(int round) const;
    // The round by which the storm ends any match, whatever is played; none without a storm.
    [[nodiscard]] std::optional<int> lastRound() const;
    bool operator==(const Rules&) const = default;
};

} // namespace triada::arena
