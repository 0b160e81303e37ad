#include "core/arena/rules.h"

#include <algorithm>

namespace triada::arena {

Rules Rules::classic() {
    constexpr Stats warrior{.attack = 8, .defence = 5, .health = 40};
    constexpr Stats mage{.attack = 8, .defence = 4, .health = 40};
    constexpr Stats archer{.attack = 7, .defence = 4, .health = 40};
    return {.moveRange = 5, .stats = {warrior, mage, archer}};
}

Rules Rules::siege() {
    Rules rules = classic();
    rules.outcrops = 14;
    rules.bushes = 30;
    rules.bushDefence = 3;
    rules.storm = Storm{.firstRound = 6, .roundsPerRing = 2, .damage = 5};
    return rules;
}

Rules Rules::quick() {
    constexpr Stats warrior{.attack = 8, .defence = 5, .health = 12};
    constexpr Stats mage{.attack = 8, .defence = 4, .health = 12};
    constexpr Stats archer{.attack = 8, .defence = 4, .health = 12};
    return {.moveRange = 5,
            .stats = {warrior, mage, archer},
            .outcrops = 14,
            .bushes = 30,
            .bushDefence = 5,
            .storm = Storm{.firstRound = 3, .roundsPerRing = 1, .damage = 3}};
}

Rules Rules::of(RuleSet ruleSet) {
    return std::array{classic, siege, quick}[static_cast<int>(ruleSet)]();
}

RuleSet Rules::ruleSet() const {
    if (*this == quick()) {
        return RuleSet::Quick;
    }
    return storm ? RuleSet::Siege : RuleSet::Classic;
}

Blow Rules::blow(HeroClass attacker, HeroClass victim, bool victimInBush) const {
    return {.attack = statsOf(attacker).attack,
            .defence = statsOf(victim).defence,
            .bush = victimInBush ? bushDefence : 0,
            .matchup = Hero::of(attacker).against(Hero::of(victim))};
}

Health Rules::damage(HeroClass attacker, HeroClass victim, bool victimInBush) const {
    return blow(attacker, victim, victimInBush).damage();
}

int Rules::stormRings(int round) const {
    if (!storm || round < storm->firstRound) {
        return 0;
    }
    return std::min(ringCount, 1 + (round - storm->firstRound) / storm->roundsPerRing);
}

// Once the storm covers the whole board, every turn costs its damage, and nothing heals.
std::optional<int> Rules::lastRound() const {
    if (!storm) {
        return std::nullopt;
    }
    const int allCovered = storm->firstRound + (ringCount - 1) * storm->roundsPerRing;
    const int mostHealth = std::ranges::max(stats, {}, &Stats::health).health;
    return allCovered + (mostHealth - 1) / storm->damage;
}

} // namespace triada::arena
