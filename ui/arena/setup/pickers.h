#pragma once

#include "core/arena/setup.h"
#include "ui/common/segmented.h"

#include <QComboBox>

namespace triada::arena {

// Its options are in the order of `ruleSets`.
[[nodiscard]] Segmented* makeRulesPicker(RuleSet chosen);

// Adds the bots, from the weakest, after whatever the list holds.
void addBotLevels(QComboBox& list);
// Nothing stands for the entry that is no bot.
[[nodiscard]] std::optional<BotLevel> chosenLevel(const QComboBox& list);
void chooseLevel(QComboBox& list, std::optional<BotLevel> level);

} // namespace triada::arena
