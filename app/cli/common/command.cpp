#include "app/cli/common/command.h"

#include <algorithm>
#include <iterator>

namespace triada::cli {
namespace {

// Where the next word of a command's name stands, if anywhere: --lang and --seed may come before it.
std::optional<qsizetype> findWord(const QStringList& arguments) {
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (argument == "--lang" || argument == "--seed") {
            ++index;
        } else if (!argument.startsWith('-')) {
            return index;
        } else if (!argument.startsWith("--lang=") && !argument.startsWith("--seed=")) {
            break;
        }
    }
    return std::nullopt;
}

QString takeWord(QStringList& arguments) {
    const auto index = findWord(arguments);
    return index ? arguments.takeAt(*index) : QString();
}

ExitCode explainGroup(const Commands& members, const QString& name, const QStringList& arguments, Console console) {
    Invocation invocation("triada " + members.front().group, describe(members), arguments, console);
    if (!name.isEmpty()) {
        return invocation.badUsage(Invocation::tr("There is no command “%1”.").arg(name));
    }
    if (const auto exit = invocation.parse()) {
        return *exit;
    }
    return invocation.badUsage(Invocation::tr("The command is missing."));
}

} // namespace

bool namesCommand(const QStringList& arguments) {
    return findWord(arguments).has_value();
}

QString describe(const Commands& commands) {
    QStringList lines{Invocation::tr("Commands:")};
    for (const Command& command : commands) {
        lines << "  " + QString(command.group + ' ' + command.name).leftJustified(18) + command.summary;
    }
    return lines.join('\n');
}

ExitCode runCommand(const Commands& commands, QStringList arguments, Console console) {
    const QString group = takeWord(arguments);
    const QString name = takeWord(arguments);
    Commands members;
    std::ranges::copy_if(commands, std::back_inserter(members),
                         [&](const Command& command) { return command.group == group; });
    if (members.empty()) {
        return Invocation("triada", {}, {}, console).badUsage(Invocation::tr("There is no command “%1”.").arg(group));
    }
    const auto command = std::ranges::find(members, name, &Command::name);
    if (command == members.end()) {
        return explainGroup(members, name, arguments, console);
    }
    Invocation invocation(QStringList{"triada", group, name}.join(' '), command->summary, arguments, console);
    const ExitCode exit = command->run(invocation);
    console.out.flush();
    if (console.out.status() != QTextStream::Ok) {
        return invocation.badInput(Invocation::tr("The output could not be written whole."));
    }
    return exit;
}

} // namespace triada::cli
