#pragma once

#include "core/trivia/table/deal.h"
#include "ui/common/preferences.h"

// The last choices for a round alone, and apart from them those for several players.
namespace triada::trivia {

[[nodiscard]] table::Rules recallRound(const Preferences& preferences);
[[nodiscard]] table::Rules recallTable(const Preferences& preferences, table::Play play);
void rememberRules(Preferences& preferences, const table::Rules& rules);

[[nodiscard]] Nickname standInName(int seat);

} // namespace triada::trivia
