#include "ui/arena/setup/lineup.h"

#include "services/wording/arena.h"

#include <algorithm>

namespace triada::arena {
namespace {

QString seatKey(int seat, const char* field) {
    return QString("arena/%1%2").arg(field).arg(seat);
}

} // namespace

Player Lineup::standIn(int seat) {
    constexpr std::array rotation{HeroClass::Archer, HeroClass::Mage, HeroClass::Warrior};
    return {{}, rotation[seat % rotation.size()], BotLevel::Easy};
}

Lineup Lineup::recall(const Preferences& preferences) {
    // Release 1 kept only whether the rules were the siege's.
    const RuleSet earlier = preferences.recall("arena/siege").toBool() ? RuleSet::Siege : RuleSet::Classic;
    Lineup lineup{.ruleSet =
                      ruleSets[preferences.recallInt("arena/rules", 0, ruleSets.size() - 1, static_cast<int>(earlier))],
                  .secretClasses = preferences.recall("arena/secretClasses").toBool()};
    const int count = preferences.recallInt("arena/players", minPlayers, maxPlayers, 3);
    for (int seat = 0; seat < count; ++seat) {
        const int usualClass = static_cast<int>(standIn(seat).heroClass);
        const int level = preferences.recallInt(seatKey(seat, "bot"), -1, botLevels.size() - 1, seat == 0 ? -1 : 0);
        lineup.players.push_back(
            {cleanName(preferences.recall(seatKey(seat, "name")).toString()),
             heroClasses[preferences.recallInt(seatKey(seat, "class"), 0, heroClasses.size() - 1, usualClass)],
             level < 0 ? std::nullopt : std::optional(botLevels[level])});
    }
    // The first person is whoever last played any of the games.
    if (const auto first = std::ranges::find(lineup.players, std::optional<BotLevel>(), &Player::bot);
        first != lineup.players.end()) {
        first->name = cleanName(preferences.nickname());
    }
    return lineup;
}

void Lineup::rememberRules(Preferences& preferences, RuleSet ruleSet) {
    preferences.remember("arena/rules", static_cast<int>(ruleSet));
}

void Lineup::remember(Preferences& preferences) const {
    rememberRules(preferences, ruleSet);
    preferences.remember("arena/secretClasses", secretClasses);
    preferences.remember("arena/players", static_cast<int>(players.size()));
    for (int seat = 0; const Player& player : players) {
        const QString name = Wording::nameOf(player);
        // A bot's usual name is left out, so that it follows the language.
        preferences.remember(seatKey(seat, "name"), player.bot && name == Wording::botName(seat) ? QString() : name);
        preferences.remember(seatKey(seat, "class"), static_cast<int>(player.heroClass));
        preferences.remember(seatKey(seat, "bot"), player.bot ? static_cast<int>(*player.bot) : -1);
        ++seat;
    }
    if (const auto first = std::ranges::find(players, std::optional<BotLevel>(), &Player::bot);
        first != players.end()) {
        preferences.setNickname(Wording::nameOf(*first));
    }
}

} // namespace triada::arena
