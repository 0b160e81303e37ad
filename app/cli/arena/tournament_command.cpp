#include "app/cli/arena/tournament_command.h"

#include "app/cli/arena/options.h"
#include "services/common/json.h"
#include "services/wording/arena.h"

#include <QThread>

namespace triada::cli {
namespace {

constexpr int maxGames = 10'000'000;
constexpr int maxThreads = 256;
constexpr int progressSteps = 10;

QString percent(double share) {
    return QString::number(100 * share, 'f', 1) + '%';
}

QByteArray asJson(const arena::Tournament& tournament, const arena::Standings& standings) {
    QJsonArray seats;
    for (const arena::Seat& seat : tournament.seats) {
        const int wins = standings.wins[seats.size()];
        const auto [low, high] = arena::confidenceInterval(wins, standings.games);
        seats << QJsonObject{{"level", arena::keywordText(seat.level)},
                             {"class", arena::Wording::letterOf(seat.heroClass)},
                             {"wins", wins},
                             {"interval", QJsonArray{qRound(low * 1e4) / 1e4, qRound(high * 1e4) / 1e4}}};
    }
    const QJsonObject result{{"games", standings.games},
                             {"unfinished", standings.unfinished},
                             {"longest", standings.longest},
                             {"seats", seats}};
    return compactJson(result) + '\n';
}

} // namespace

ExitCode TournamentCommand::run(Invocation& invocation) {
    invocation.parser().addOptions({
        {"seat", tr("A computer player: %1, with the class G, M or A. Give from 2 to 10.").arg(ArenaOptions::levels()),
         tr("LEVEL:CLASS")},
        {"games", tr("How many matches to play."), "N"},
        ArenaOptions::rulesOption(),
        {"threads", tr("How many matches to play at once. The default is one for each core."), "N"},
        {"json", tr("Prints the result as JSON.")},
    });
    if (const auto exit = invocation.parse()) {
        return *exit;
    }
    const auto tournament = readTournament(invocation);
    const auto threads =
        tournament ? invocation.integer("threads", 1, maxThreads, QThread::idealThreadCount()) : std::nullopt;
    if (!threads) {
        return ExitCode::BadUsage;
    }
    const Console& console = invocation.console();
    const arena::Standings standings = runTournament(*tournament, *threads, [&](int played) {
        const int games = tournament->games;
        if (played * progressSteps / games > (played - 1) * progressSteps / games) {
            console.err << tr("Matches played: %1 of %2").arg(played).arg(games) << Qt::endl;
        }
    });
    console.out << (invocation.parser().isSet("json") ? asJson(*tournament, standings) : table(*tournament, standings));
    return ExitCode::Done;
}

std::optional<arena::Tournament> TournamentCommand::readTournament(Invocation& invocation) {
    const auto refuse = [&invocation](const QString& message) {
        invocation.badUsage(message);
        return std::nullopt;
    };
    std::vector<arena::Seat> seats;
    for (const QString& text : invocation.parser().values("seat")) {
        const auto bot = ArenaOptions::parseBot(text);
        if (!bot || bot->start) {
            return refuse(
                tr("--seat takes LEVEL:CLASS, with %1 and G, M or A, not “%2”.").arg(ArenaOptions::levels(), text));
        }
        seats.push_back({*bot->bot, bot->heroClass});
    }
    if (std::ssize(seats) < arena::minPlayers || std::ssize(seats) > arena::maxPlayers) {
        return refuse(tr("Give --seat from %1 to %2 times.").arg(arena::minPlayers).arg(arena::maxPlayers));
    }
    if (!invocation.parser().isSet("games")) {
        return refuse(tr("--games is missing."));
    }
    const auto games = invocation.integer("games", 1, maxGames, 0);
    const auto rules = games ? ArenaOptions::rules(invocation) : std::nullopt;
    return rules ? std::optional(arena::Tournament{*rules, seats, *games, invocation.seed()}) : std::nullopt;
}

QString TournamentCommand::table(const arena::Tournament& tournament, const arena::Standings& standings) {
    const auto row = [](const QString& seat, const QString& wins, const QString& share, const QString& interval) {
        return seat.leftJustified(10) + wins.rightJustified(10) + share.rightJustified(12) + "   " + interval + '\n';
    };
    QString text = row(tr("seat"), tr("wins"), tr("share"), tr("95% interval"));
    for (std::size_t index = 0; const arena::Seat& seat : tournament.seats) {
        const int wins = standings.wins[index++];
        const auto [low, high] = arena::confidenceInterval(wins, standings.games);
        text +=
            row(arena::keywordText(seat.level) + ':' + arena::Wording::letterOf(seat.heroClass), QString::number(wins),
                percent(static_cast<double>(wins) / standings.games), percent(low) + " – " + percent(high));
    }
    return text +
           tr("Matches: %1. Unfinished: %2. Rounds in the longest: %3.")
               .arg(standings.games)
               .arg(standings.unfinished)
               .arg(standings.longest) +
           '\n';
}

} // namespace triada::cli
