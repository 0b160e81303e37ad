#include "app/cli/arena/terminal_dialogue.h"

#include "core/arena/notation.h"
#include "services/wording/arena.h"

namespace triada::cli {
namespace {

template <typename Value>
using Answer = tl::expected<Value, QString>;

constexpr int longestQuote = 40;

} // namespace

template <typename Value, typename Reader>
std::optional<Value> TerminalDialogue::ask(const QString& prompt, Reader read) {
    while (true) {
        console_.out.flush();
        console_.err << printable(prompt) << Qt::endl;
        const auto line = nextLine();
        if (!line) {
            return std::nullopt;
        }
        const Answer<Value> answer = read(*line);
        if (answer) {
            return *answer;
        }
        const QString complaint =
            tr("Line %1, “%2”: %3").arg(QString::number(lineNumber_), line->left(longestQuote), answer.error());
        console_.err << printable(complaint) << Qt::endl;
    }
}

std::optional<QString> TerminalDialogue::nextLine() {
    while (true) {
        if (pending_.isEmpty()) {
            QString text;
            if (!console_.in.readLineInto(&text)) {
                return std::nullopt;
            }
            pending_ = text.split('\r'); // A carriage return alone also ends a line.
        }
        ++lineNumber_;
        const QString line = pending_.takeFirst().remove(QChar::ByteOrderMark).remove(u'\x1a').simplified();
        if (!line.isEmpty()) {
            return line;
        }
    }
}

std::optional<std::vector<arena::Player>> TerminalDialogue::askPlayers() {
    using namespace arena;
    const auto count = ask<int>(tr("How many players (%1 to %2)?").arg(minPlayers).arg(maxPlayers),
                                [](const QString& line) -> Answer<int> {
                                    const int number = parseInteger(line.toStdString()).value_or(0);
                                    if (number < minPlayers || number > maxPlayers) {
                                        return tl::unexpected(Wording::of(SetupError{SetupFault::PlayerCount}));
                                    }
                                    return number;
                                });
    if (!count) {
        return std::nullopt;
    }
    const auto readClass = [](const QString& line) -> Answer<HeroClass> {
        if (const auto heroClass = parseHeroClass(line.toStdString())) {
            return *heroClass;
        }
        return tl::unexpected(tr("Type G, M or A."));
    };
    std::vector<Player> players;
    for (int id = 0; id < *count; ++id) {
        const auto readName = [id](const QString& line) -> Answer<std::string> {
            if (const auto fault = checkName(cleanName(line))) {
                return tl::unexpected(Wording::of(SetupError{*fault, id}));
            }
            return cleanName(line);
        };
        const auto name = ask<std::string>(tr("Name of player %1?").arg(id), readName);
        const auto heroClass =
            name ? ask<HeroClass>(tr("Class: Warrior (G), Mage (M) or Archer (A)?"), readClass) : std::nullopt;
        if (!heroClass) {
            return std::nullopt;
        }
        players.push_back({*name, *heroClass});
    }
    return players;
}

std::optional<arena::Command> TerminalDialogue::askCommand(const arena::Record& record) {
    const arena::Match& match = record.match();
    const QString prompt = tr("Round %1, %2 to play. Type DX DY [TARGET], or “resign”:")
                               .arg(QString::number(match.round()), arena::Wording::heroOf(record, match.current().id));
    return ask<arena::Command>(prompt, [&match](const QString& line) -> Answer<arena::Command> {
        const auto command = arena::parseCommand(line.toStdString());
        if (!command) {
            return tl::unexpected(tr("A turn is two whole numbers and, to attack, a player's number: -1 -2 2"));
        }
        if (const auto outcome = arena::play(match, *command); !outcome) {
            return tl::unexpected(arena::Wording::of(outcome.error(), match.rules()));
        }
        return *command;
    });
}

} // namespace triada::cli
