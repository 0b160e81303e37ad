#include "ui/arena/setup/pickers.h"

#include "services/wording/arena.h"
#include "ui/common/icons.h"

namespace triada::arena {

Segmented* makeRulesPicker(RuleSet chosen) {
    QStringList names;
    for (const RuleSet ruleSet : ruleSets) {
        names << Wording::of(ruleSet);
    }
    return new Segmented("ruleSet", names, static_cast<int>(chosen));
}

void addBotLevels(QComboBox& list) {
    for (const BotLevel level : botLadder) {
        list.addItem(icon(Icon::Robot), Wording::of(level), static_cast<int>(level));
    }
}

std::optional<BotLevel> chosenLevel(const QComboBox& list) {
    const QVariant level = list.currentData();
    return level.isValid() ? std::optional(botLevels.at(level.toInt())) : std::nullopt;
}

void chooseLevel(QComboBox& list, std::optional<BotLevel> level) {
    list.setCurrentIndex(level ? list.findData(static_cast<int>(*level)) : 0);
}

} // namespace triada::arena
