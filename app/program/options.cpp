#include "app/program/options.h"

#include "services/store/store_keys.h"
#include "ui/common/preferences.h"

#include <limits>

namespace triada {
namespace {

struct Options {
    Q_DECLARE_TR_FUNCTIONS(Options)
};

void declareOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"game", Options::tr("Opens this game instead of the launcher."), "arena|trivia|puzzle"},
        {"bank", Options::tr("The file of trivia questions."), Options::tr("FILE")},
        {"nick", Options::tr("Your nickname."), Options::tr("NAME")},
        {"solo", Options::tr("Plays trivia alone.")},
        {"host", Options::tr("Hosts a trivia duel on this port, or an arena with --game arena."), Options::tr("PORT")},
        {"join", Options::tr("Joins a trivia duel, or an arena with --game arena."), Options::tr("ADDRESS:PORT")},
        {"class", Options::tr("Opens the lobby of a class, whose pupils join on this port."), Options::tr("PORT")},
    });
}

std::optional<QString> findMistake(const QCommandLineParser& parser) {
    const int modes = int{parser.isSet("solo")} + int{parser.isSet("host")} + int{parser.isSet("join")};
    const auto game = gameFromKey(parser.value("game"));
    if (parser.isSet("game") && !game) {
        return Options::tr("--game takes arena, trivia or puzzle, not “%1”.").arg(parser.value("game"));
    }
    if (modes > 1) {
        return Options::tr("Give only one of --solo, --host and --join.");
    }
    if (parser.isSet("solo") && game.value_or(Game::Trivia) != Game::Trivia) {
        return Options::tr("--solo is only for trivia.");
    }
    if (modes > 0 && game == Game::Puzzle) {
        return Options::tr("--host and --join are only for trivia and the arena.");
    }
    if (parser.isSet("class") && (modes > 0 || game.value_or(Game::Trivia) != Game::Trivia)) {
        return Options::tr("--class goes with no other game or way to play.");
    }
    for (const char* option : {"bank", "nick", "join"}) {
        if (parser.isSet(option) && parser.value(option).trimmed().isEmpty()) {
            return Options::tr("--%1 cannot be empty.").arg(option);
        }
    }
    if (!Nickname::fits(parser.value("nick").toStdString())) {
        return Options::tr("A nickname has at most %1 characters.").arg(Nickname::longest);
    }
    return std::nullopt;
}

} // namespace

tl::expected<WindowOptions, cli::ExitCode> readWindowOptions(cli::Invocation& invocation) {
    QCommandLineParser& parser = invocation.parser();
    declareOptions(parser);
    if (const auto exit = invocation.parse()) {
        return tl::make_unexpected(*exit);
    }
    if (const auto mistake = findMistake(parser)) {
        return tl::make_unexpected(invocation.badUsage(*mistake));
    }
    const auto port =
        invocation.integer(parser.isSet("class") ? "class" : "host", 1, std::numeric_limits<quint16>::max(), 0);
    if (!port) {
        return tl::make_unexpected(cli::ExitCode::BadUsage);
    }

    WindowOptions options{.game = gameFromKey(parser.value("game")),
                          .bank = parser.value("bank"),
                          .nickname = parser.value("nick").simplified(),
                          .solo = parser.isSet("solo"),
                          .seed = invocation.seed()};
    if (parser.isSet("host")) {
        options.hostPort = static_cast<quint16>(*port);
    }
    if (parser.isSet("join")) {
        options.joinAddress = parser.value("join");
    }
    if (parser.isSet("class")) {
        options.classPort = static_cast<quint16>(*port);
    }
    if (options.solo || options.hostPort || options.joinAddress || options.classPort) {
        options.game = options.game.value_or(Game::Trivia);
    }
    return options;
}

std::optional<Language> requestedLanguage(const QStringList& arguments) {
    std::optional<Language> language;
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        if (arguments[index] == "--lang") {
            language = languageFromCode(arguments.value(index + 1));
        } else if (arguments[index].startsWith("--lang=")) {
            language = languageFromCode(arguments[index].section('=', 1));
        }
    }
    return language;
}

} // namespace triada
