#include "app/cli/arena/options.h"

#include "core/arena/notation.h"
#include "services/wording/arena.h"

namespace triada::cli {
namespace {

// "classic, siege or quick"
QString anyOf(QStringList words) {
    const QString last = words.takeLast();
    return ArenaOptions::tr("%1 or %2").arg(words.join(", "), last);
}

} // namespace

QString ArenaOptions::levels() {
    return anyOf(arena::keywordTexts(arena::botLadder));
}

QCommandLineOption ArenaOptions::rulesOption() {
    const QStringList names = arena::keywordTexts(arena::ruleSets);
    return {"rules", tr("The rule set: %1. The default is %2.").arg(anyOf(names), names.front()), names.join('|'),
            names.front()};
}

std::optional<arena::Rules> ArenaOptions::rules(Invocation& invocation) {
    const QString name = invocation.parser().value("rules");
    if (const auto ruleSet = arena::parseRuleSet(name.toStdString())) {
        return arena::Rules::of(*ruleSet);
    }
    invocation.badUsage(tr("--rules takes %1, not “%2”.").arg(anyOf(arena::keywordTexts(arena::ruleSets)), name));
    return std::nullopt;
}

std::optional<std::vector<arena::Player>> ArenaOptions::players(Invocation& invocation) {
    QStringList people = invocation.parser().values("player");
    QStringList bots = invocation.parser().values("bot");
    std::vector<arena::Player> players;
    for (const QString& option : invocation.parser().optionNames()) {
        const bool isBot = option == "bot";
        if (!isBot && option != "player") {
            continue;
        }
        const QString text = (isBot ? bots : people).takeFirst();
        auto player = isBot ? parseBot(text) : parsePerson(text);
        if (!player) {
            const QString complaint =
                isBot
                    ? tr("--bot takes LEVEL:CLASS or LEVEL:CLASS@X,Y, with %1 and G, M or A, not “%2”.")
                          .arg(levels(), text)
                    : tr("--player takes NAME:CLASS or NAME:CLASS@X,Y, with the class G, M or A, not “%1”.").arg(text);
            invocation.badUsage(complaint);
            return std::nullopt;
        }
        if (isBot) {
            player->name = arena::Wording::botName(static_cast<int>(players.size())).toStdString();
        }
        players.push_back(*player);
    }
    return players;
}

std::optional<arena::Player> ArenaOptions::parsePerson(const QString& text) {
    const qsizetype colon = text.lastIndexOf(':');
    const QStringList parts = text.mid(colon + 1).split('@');
    const auto heroClass = arena::parseHeroClass(parts[0].trimmed().toStdString());
    const auto start = arena::parseCell(parts.value(1).simplified().replace(", ", ",").toStdString());
    if (colon < 0 || !heroClass || parts.size() != (start ? 2 : 1)) {
        return std::nullopt;
    }
    return arena::Player{arena::cleanName(text.left(colon)), *heroClass, std::nullopt, start};
}

std::optional<arena::Player> ArenaOptions::parseBot(const QString& text) {
    auto player = parsePerson(text);
    if (player) {
        player->bot = arena::parseBotLevel(player->name);
    }
    return player && player->bot ? player : std::nullopt;
}

} // namespace triada::cli
