#include "app/cli/arena/challenges_command.h"

#include "core/arena/challenges/shortest_win.h"
#include "services/challenges/challenge_files.h"
#include "services/challenges/challenge_wording.h"
#include "services/common/json.h"
#include "services/wording/arena.h"

#include <QDir>

namespace triada::cli {
namespace {

using arena::ChallengeWording;

QByteArray challengesAsJson() {
    QJsonArray list;
    for (const arena::Challenge& challenge : arena::builtInChallenges()) {
        QJsonArray heroes;
        for (const arena::Player& player : challenge.setup.players) {
            heroes << QJsonObject{{"class", arena::Wording::letterOf(player.heroClass)},
                                  {"health", player.health->halves / 2.0},
                                  {"x", player.start->x},
                                  {"y", player.start->y}};
        }
        list << QJsonObject{{"id", QString::fromStdString(challenge.id)},
                            {"topic", arena::keywordText(challenge.topic)},
                            {"title", ChallengeWording::of(challenge.title)},
                            {"lesson", ChallengeWording::of(challenge.lesson)},
                            {"par", challenge.par},
                            {"seed", static_cast<qint64>(challenge.setup.seed)},
                            {"heroes", heroes}};
    }
    return compactJson(list) + '\n';
}

QString challengesAsText() {
    QString text;
    std::optional<arena::Topic> topic;
    for (int index = 0; const arena::Challenge& challenge : arena::builtInChallenges()) {
        if (challenge.topic != topic) {
            text += (topic ? "\n" : "") + ChallengeWording::of(challenge.topic) + '\n';
            topic = challenge.topic;
        }
        text += "  " + ChallengeWording::numbered(index++, challenge).leftJustified(34) +
                ChallengesCommand::tr("par %1").arg(challenge.par) + '\n';
    }
    return text;
}

} // namespace

ExitCode ChallengesCommand::run(Invocation& invocation) {
    QCommandLineParser& parser = invocation.parser();
    parser.addOptions({
        {"json", tr("Prints the result as JSON.")},
        {"check", tr("Proves the par of a challenge file instead, and prints a win: DX DY [TARGET] for each turn."),
         tr("FILE")},
    });
    if (const auto exit = invocation.parse()) {
        return *exit;
    }
    if (parser.isSet("check")) {
        return parser.isSet("json") ? invocation.badUsage(tr("--check cannot be used with --json."))
                                    : check(invocation, parser.value("check"));
    }
    invocation.console().out << (parser.isSet("json") ? challengesAsJson() : challengesAsText());
    return ExitCode::Done;
}

ExitCode ChallengesCommand::check(Invocation& invocation, const QString& path) {
    const auto challenge = arena::loadChallenge(path);
    if (!challenge) {
        return invocation.badInput(challenge.error());
    }
    const std::vector<arena::Turn> win = shortestWin(arena::Record(challenge->setup), challenge->par);
    for (const arena::Turn& turn : win) {
        invocation.console().out << turn.step.dx << ' ' << turn.step.dy
                                 << (turn.target ? ' ' + QString::number(*turn.target) : QString()) << '\n';
    }
    if (std::ssize(win) == challenge->par) {
        return ExitCode::Done;
    }
    const QString cause = win.empty() ? tr("Par is %1, but no win is that short.").arg(challenge->par)
                                      : tr("Par is %1, but it should be %2.").arg(challenge->par).arg(win.size());
    return invocation.badInput(QDir::toNativeSeparators(path) + ": " + cause);
}

} // namespace triada::cli
