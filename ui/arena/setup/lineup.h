#pragma once

#include "core/arena/setup.h"
#include "ui/common/preferences.h"

#include <vector>

namespace triada::arena {

// What the set-up screen asks for. It is remembered from one visit to the next.
struct Lineup {
    std::vector<Player> players;
    RuleSet ruleSet = RuleSet::Classic;
    bool secretClasses = false;

    // At first, the user against two easy bots.
    [[nodiscard]] static Lineup recall(const Preferences& preferences);
    void remember(Preferences& preferences) const;
    static void rememberRules(Preferences& preferences, RuleSet ruleSet);

    // For a seat that has never been set: an easy bot, with no name yet.
    [[nodiscard]] static Player standIn(int seat);
    [[nodiscard]] Rules rules() const { return Rules::of(ruleSet); }
};

} // namespace triada::arena
