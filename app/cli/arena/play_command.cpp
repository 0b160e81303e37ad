#include "app/cli/arena/play_command.h"

#include "app/cli/arena/options.h"
#include "app/cli/arena/terminal_board.h"
#include "app/cli/arena/terminal_dialogue.h"
#include "core/arena/bots/bot.h"
#include "services/arena/match_files.h"
#include "services/wording/arena.h"

#include <QFileInfo>

namespace triada::cli {
namespace {

// An attack's detail goes to standard error, since scripts read the turns from standard output.
void tellTurn(const Console& console, const arena::Record& record, const arena::Events& events) {
    for (const QString& sentence : arena::Wording::narrate(record, events)) {
        console.out << printable(sentence) << '\n';
    }
    if (const QString detail = arena::Wording::detailOf(record, events); !detail.isEmpty()) {
        console.out.flush();
        console.err << printable(detail) << Qt::endl;
    }
}

} // namespace

ExitCode PlayCommand::play(Invocation& invocation) {
    QCommandLineParser& parser = invocation.parser();
    parser.addOptions({
        {"player", tr("A person, with the class G, M or A. Give one for each; with none, the game asks."),
         tr("NAME:CLASS[@X,Y]")},
        {"bot", tr("A computer player: %1.").arg(ArenaOptions::levels()), tr("LEVEL:CLASS[@X,Y]")},
        ArenaOptions::rulesOption(),
        {"save", tr("Saves the match to this new file after every turn."), tr("FILE")},
        {"resume", tr("Goes on with a saved match. Give --save the same file to keep it up to date."), tr("FILE")},
    });
    if (const auto exit = invocation.parse()) {
        return *exit;
    }
    if (const QFileInfo target(parser.value("save")); target.exists() && target != QFileInfo(parser.value("resume"))) {
        return invocation.badInput(tr("“%1” already exists. Choose another name.").arg(parser.value("save")));
    }
    TerminalDialogue dialogue(invocation.console());
    const auto record = parser.isSet("resume") ? resume(invocation) : begin(invocation, dialogue);
    return record ? playOn(invocation, dialogue, *record) : record.error();
}

tl::expected<arena::Record, ExitCode> PlayCommand::begin(Invocation& invocation, TerminalDialogue& dialogue) {
    const auto rules = ArenaOptions::rules(invocation);
    auto players = rules ? ArenaOptions::players(invocation) : std::nullopt;
    if (!players) {
        return tl::unexpected(ExitCode::BadUsage);
    }
    if (players->empty() && !(players = dialogue.askPlayers())) {
        return tl::unexpected(ExitCode::Done);
    }
    const auto setup = arena::deal(*rules, *players, invocation.seed());
    if (!setup) {
        return tl::unexpected(invocation.badUsage(arena::Wording::of(setup.error())));
    }
    return arena::Record(*setup);
}

tl::expected<arena::Record, ExitCode> PlayCommand::resume(Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser();
    if (parser.isSet("player") || parser.isSet("bot") || parser.isSet("rules")) {
        return tl::unexpected(invocation.badUsage(tr("With --resume, the players and the rules come from the file.")));
    }
    return arena::MatchFiles::load(parser.value("resume")).map_error([&invocation](const QString& message) {
        return invocation.badInput(message);
    });
}

ExitCode PlayCommand::playOn(Invocation& invocation, TerminalDialogue& dialogue, arena::Record record) {
    QTextStream& out = invocation.console().out;
    if (record.match().over()) {
        return invocation.badInput(tr("That match is over. See it with “triada arena replay”."));
    }
    while (true) {
        if (invocation.parser().isSet("save")) {
            if (const auto saved = arena::MatchFiles::save(record, invocation.parser().value("save")); !saved) {
                return invocation.badInput(saved.error());
            }
        }
        if (record.match().over()) {
            return ExitCode::Done;
        }
        const auto bot = record.currentPlayer().bot;
        if (!bot || record.turnCount() == 0) {
            out << TerminalBoard::draw(record);
        }
        const auto command =
            bot ? arena::Command(chooseTurn(record.match(), *bot, record.turnSeed())) : dialogue.askCommand(record);
        if (!command) {
            return ExitCode::Done;
        }
        tellTurn(invocation.console(), record, record.play(*command).value());
    }
}

ExitCode PlayCommand::replay(Invocation& invocation) {
    invocation.addOperand(tr("FILE"), tr("A saved match."));
    if (const auto exit = invocation.parse()) {
        return *exit;
    }
    const auto record = arena::MatchFiles::load(invocation.operand(0));
    if (!record) {
        return invocation.badInput(record.error());
    }
    QTextStream& out = invocation.console().out;
    out << TerminalBoard::draw(arena::Record(record->setup()));
    for (const arena::Events& events : record->history()) {
        tellTurn(invocation.console(), *record, events);
    }
    out << TerminalBoard::draw(*record);
    return ExitCode::Done;
}

} // namespace triada::cli
