#include "app/cli/bank/opening.h"

#include "services/banks/disk.h"

#include <algorithm>

namespace triada::cli {

namespace {

constexpr auto rightChoiceOption = "right-choice";

// "Sheet 2:value" is said of that sheet, and "value" of whichever is in doubt.
trivia::Instruction& instructionNamedIn(QString& value, std::vector<trivia::Instruction>& instructions) {
    const QString part = value.section(u':', 0, -2);
    value = value.section(u':', -1);
    const auto known = std::ranges::find(instructions, part, &trivia::Instruction::part);
    if (known != instructions.end()) {
        return *known;
    }
    return *instructions.insert(part.isEmpty() ? instructions.begin() : instructions.end(),
                                {.part = part, .insists = true});
}

QString columnIdList() {
    QStringList ids;
    for (const trivia::ColumnMeaning& meaning : trivia::columnMeanings()) {
        ids += meaning.id;
    }
    return ids.join(", ");
}

std::optional<trivia::LoadOptions> readLoadOptions(Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser();
    trivia::LoadOptions options;
    if (parser.isSet(rightChoiceOption)) {
        const auto choice = invocation.integer(rightChoiceOption, 1, trivia::maxChoices, 1);
        if (!choice) {
            return std::nullopt;
        }
        options.rightChoice = *choice - 1;
    }
    for (QString value : parser.values("reading")) {
        trivia::Instruction& instruction = instructionNamedIn(value, options.instructions);
        instruction.reading = value;
    }
    for (QString value : parser.values("columns")) {
        trivia::Instruction& instruction = instructionNamedIn(value, options.instructions);
        const auto columns = trivia::parseColumns(value);
        if (!columns) {
            invocation.badUsage(
                BankCommands::tr("--columns takes these, with commas between them: %1.").arg(columnIdList()));
            return std::nullopt;
        }
        instruction.columns = *columns;
        instruction.headed = !parser.isSet("no-header");
    }
    if (parser.isSet("no-header") && !parser.isSet("columns")) {
        invocation.badUsage(BankCommands::tr("--no-header goes with --columns."));
        return std::nullopt;
    }
    if (parser.isSet("keep-without-media")) {
        options.forgiven.assign(std::begin(trivia::forgivableReasons), std::end(trivia::forgivableReasons));
    }
    return options;
}

void explainReadings(QTextStream& stream, const trivia::FilePart& part) {
    const auto flag = [&](const QString& name, const QString& value) {
        return "  --" + name + u' ' + (part.name.isEmpty() ? value : u'"' + part.name + u':' + value + u'"');
    };
    if (part.columnsProposed || (!part.columns.empty() && part.readings.empty())) {
        stream << printable(flag("columns", trivia::columnIds(part.columns))) << (part.headed ? "" : " --no-header")
               << '\n';
        stream << "      " << BankCommands::tr("That is a proposal. A column may be: %1.").arg(columnIdList()) << '\n';
        return;
    }
    for (const trivia::Reading& reading : part.readings) {
        const bool fixedChoice = reading.id.startsWith(u"choice-");
        const QString other =
            fixedChoice ? QStringLiteral(", --right-choice ") + reading.id.section(u'-', 1) : QString();
        stream << printable(flag("reading", reading.id) + other) << "\n      "
               << printable(reading.name +
                            (fixedChoice || reading.objection.isEmpty() ? QString() : " (" + reading.objection + u')'))
               << '\n';
        if (!reading.preview.empty() && reading.preview.front().cause.isEmpty()) {
            stream << "      " << printable(trivia::inOneLine(reading.preview.front().draft)) << '\n';
        }
    }
}

QString inSheet(const QString& sheet, const QString& text) {
    return sheet.isEmpty() ? text : u'[' + sheet + "] " + text;
}

// For each part that waits, the flags that would settle it.
void explainDoubts(QTextStream& stream, const QString& path, const std::vector<trivia::FilePart>& parts) {
    for (const trivia::FilePart& part : parts) {
        if (part.waits()) {
            printLocated(stream, path, part.line,
                         inSheet(part.name, BankCommands::tr("%1 To say, add:").arg(part.doubt)));
            explainReadings(stream, part);
        }
    }
}

} // namespace

void addBankOperand(Invocation& invocation, const QString& name) {
    invocation.addOperand(name, BankCommands::tr("A file of questions, in any format that Triada reads."));
    invocation.parser().addOptions(
        {{rightChoiceOption, BankCommands::tr("In a sheet that marks no answer, choice N is always the right one."),
          "N"},
         {"reading", BankCommands::tr("How to read a file that is in doubt. Its message lists the readings."),
          "[SHEET:]ID"},
         {"columns", BankCommands::tr("What each column of a table means: %1.").arg(columnIdList()), "[SHEET:]A,B,…"},
         {"no-header", BankCommands::tr("With --columns: the table's first row is a question.")},
         {"keep-without-media", BankCommands::tr("Keeps the questions whose picture or sound cannot be shown.")}});
}

tl::expected<trivia::LoadedBank, ExitCode> openBank(Invocation& invocation) {
    const auto options = readLoadOptions(invocation);
    if (!options) {
        return tl::unexpected(ExitCode::BadUsage);
    }
    QTextStream& err = invocation.console().err;
    trivia::LoadResult result = banks::loadBank(invocation.operand(0), *options);
    if (auto* loaded = std::get_if<trivia::LoadedBank>(&result)) {
        explainDoubts(err, loaded->path, loaded->parts);
        return std::move(*loaded);
    }
    if (const auto* needed = std::get_if<trivia::ReadingNeeded>(&result)) {
        explainDoubts(err, needed->path, needed->parts);
    } else if (const auto* error = std::get_if<trivia::LoadError>(&result)) {
        explainDoubts(err, error->path, error->parts);
        // The error itself quotes the first problem.
        if (error->problems.size() > 1) {
            printProblems(err, error->path, error->problems);
        }
        printLocated(err, error->path, error->line, error->cause);
    }
    return tl::unexpected(ExitCode::BadInput);
}

void printLocated(QTextStream& stream, const QString& path, int line, const QString& text) {
    stream << printable(trivia::located(path, line, text)) << '\n';
}

void printProblems(QTextStream& stream, const QString& path, const std::vector<trivia::BankProblem>& problems) {
    for (const trivia::BankProblem& problem : problems) {
        const bool note = problem.kind == trivia::BankProblem::Kind::Note;
        const QString cause = inSheet(problem.part, problem.cause);
        printLocated(stream, path, problem.line, note ? BankCommands::tr("note: %1").arg(cause) : cause);
    }
}

} // namespace triada::cli
