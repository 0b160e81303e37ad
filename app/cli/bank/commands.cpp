#include "app/cli/bank/commands.h"

#include "app/cli/bank/listing.h"
#include "app/cli/bank/opening.h"
#include "services/banks/disk.h"
#include "services/banks/formats.h"
#include "services/common/json.h"
#include "services/common/same_file.h"
#include "services/questions/question_json.h"
#include "services/worksheet/worksheet.h"

#include <QFileInfo>

#include <algorithm>

namespace triada::cli {

namespace {

ExitCode checkBank(Invocation& invocation) {
    addBankOperand(invocation, "FILE");
    if (const auto done = invocation.parse()) {
        return *done;
    }
    const auto loaded = openBank(invocation);
    if (!loaded) {
        return loaded.error();
    }
    printSummary(invocation.console().out, *loaded);
    printProblems(invocation.console().out, loaded->path, loaded->problems);
    return loaded->leftOutCount() == 0 ? ExitCode::Done : ExitCode::BadInput;
}

ExitCode listBank(Invocation& invocation) {
    addBankOperand(invocation, "FILE");
    invocation.parser().addOption({"json", BankCommands::tr("Prints one JSON array.")});
    if (const auto done = invocation.parse()) {
        return *done;
    }
    const auto loaded = openBank(invocation);
    if (!loaded) {
        return loaded.error();
    }
    printProblems(invocation.console().err, loaded->path, loaded->problems);
    const auto print = invocation.parser().isSet("json") ? printQuestionsAsJson : printQuestions;
    print(invocation.console().out, *loaded->bank);
    return ExitCode::Done;
}

ExitCode judgeAnswer(Invocation& invocation) {
    addBankOperand(invocation, "FILE");
    invocation.addOperand("N", BankCommands::tr("The question's number in “bank list”, from 1."));
    invocation.addRepeatedOperand(
        "ANSWER",
        BankCommands::tr(
            "What a player would type, or the text of a choice. Several are the choices picked, the items in order, or one for each pair or gap."));
    invocation.parser().addOption(
        {"json", BankCommands::tr("Prints the verdict, the credit and whether it was near.")});
    if (const auto done = invocation.parse()) {
        return *done;
    }
    const qint64 number = invocation.operand(1).toLongLong();
    if (number < 1) {
        return invocation.badUsage(BankCommands::tr("N must be a whole number, from 1."));
    }
    const auto loaded = openBank(invocation);
    if (!loaded) {
        return loaded.error();
    }
    const auto& questions = loaded->bank->questions;
    if (number > std::ssize(questions)) {
        return invocation.badInput(BankCommands::tr("There is no question %1: the last playable one is %2.")
                                       .arg(number)
                                       .arg(questions.size()));
    }
    std::vector<std::string> answers;
    std::ranges::transform(invocation.operands().sliced(2), std::back_inserter(answers), &QString::toStdString);
    const QJsonObject judgement = toJson(questions[number - 1]->judgeTexts(answers));
    invocation.console().out << (invocation.parser().isSet("json") ? QString::fromUtf8(compactJson(judgement))
                                                                   : judgement["verdict"].toString())
                             << '\n';
    return ExitCode::Done;
}

// The one that --to names, or else the one with the longest extension that the path ends in.
const banks::Writer* chooseFormat(const QString& path, const QString& id) {
    const banks::Writer* chosen = nullptr;
    for (const banks::Writer& format : banks::writers()) {
        const bool fits =
            id.isEmpty() ? path.endsWith(u'.' + QString(format.extension), Qt::CaseInsensitive) : id == format.id;
        if (fits && (chosen == nullptr || qstrlen(format.extension) > qstrlen(chosen->extension))) {
            chosen = &format;
        }
    }
    return chosen;
}

// For a command that writes OUT. A worksheet there may hold the only keys to sheets that were handed out.
tl::expected<trivia::LoadedBank, ExitCode> openBankToWrite(Invocation& invocation, const QString& path) {
    if (QFileInfo::exists(path) && !invocation.parser().isSet("force")) {
        return tl::unexpected(invocation.badInput(
            trivia::located(path, 0, BankCommands::tr("The file exists already. Add --force to replace it."))));
    }
    auto loaded = openBank(invocation);
    if (loaded) {
        printProblems(invocation.console().err, loaded->path, loaded->problems);
    }
    return loaded;
}

ExitCode convertBank(Invocation& invocation) {
    addBankOperand(invocation, "IN");
    invocation.addOperand("OUT", BankCommands::tr("The file to write: .xml (Trivia.xml), .moodle.xml, .gift or .csv."));
    invocation.parser().addOptions(
        {{"force", BankCommands::tr("Replaces OUT if it exists.")},
         {"to", BankCommands::tr("The format, whatever the extension: trivia, moodle, gift or csv."), "FORMAT"}});
    if (const auto done = invocation.parse()) {
        return *done;
    }
    const QString path = invocation.operand(1);
    const banks::Writer* format = chooseFormat(path, invocation.parser().value("to"));
    if (format == nullptr) {
        return invocation.badUsage(BankCommands::tr(
            "End OUT in .xml, .moodle.xml, .gift or .csv, or add --to with trivia, moodle, gift or csv."));
    }
    const auto loaded = openBankToWrite(invocation, path);
    if (!loaded) {
        return loaded.error();
    }
    const trivia::ExportResult warnings = banks::saveBank(*loaded->bank, path, *format);
    if (!warnings) {
        return invocation.badInput(trivia::located(path, 0, warnings.error()));
    }
    for (const QString& warning : *warnings) {
        printLocated(invocation.console().err, path, 0, warning);
    }
    const auto count = static_cast<int>(loaded->bank->questions.size());
    const QString report = BankCommands::tr("Wrote %n question(s) as %1.", nullptr, count).arg(format->name);
    printLocated(invocation.console().out, path, 0, report);
    return ExitCode::Done;
}

ExitCode printBank(Invocation& invocation) {
    addBankOperand(invocation, "FILE");
    invocation.addOperand("OUT.pdf", BankCommands::tr("The file to write."));
    invocation.parser().addOptions(
        {{"versions", BankCommands::tr("How many versions, each in another order (1 by default)."), "N"},
         {"questions", BankCommands::tr("Draws that many questions at random (all by default)."), "N"},
         {"force", BankCommands::tr("Replaces OUT if it exists.")}});
    if (const auto done = invocation.parse()) {
        return *done;
    }
    const auto versions = invocation.integer("versions", 1, worksheet::maxVersions, 1);
    const auto questions =
        invocation.integer("questions", 1, worksheet::maxPrintedQuestions, worksheet::maxPrintedQuestions);
    if (!versions || !questions) {
        return ExitCode::BadUsage;
    }
    const QString path = invocation.operand(1);
    if (!path.endsWith(".pdf", Qt::CaseInsensitive) || isSameFile(path, invocation.operand(0))) {
        return invocation.badUsage(BankCommands::tr("OUT must end in .pdf, and be another file than the bank."));
    }
    const auto loaded = openBankToWrite(invocation, path);
    if (!loaded) {
        return loaded.error();
    }
    const auto pages = worksheet::savePdf(*loaded->bank, worksheet::titleOf(*loaded->bank, loaded->path),
                                          {*versions, *questions, invocation.seed()}, path);
    if (!pages) {
        return invocation.badInput(trivia::located(path, 0, pages.error()));
    }
    const QString report = BankCommands::tr("Wrote %Ln page(s).", nullptr, *pages);
    printLocated(invocation.console().out, path, 0, report);
    return ExitCode::Done;
}

} // namespace

Commands bankCommands() {
    return {
        {"bank", "check", BankCommands::tr("Counts a file's questions and lists its problems."), checkBank},
        {"bank", "list", BankCommands::tr("Lists a file's playable questions."), listBank},
        {"bank", "judge", BankCommands::tr("Tells whether an answer to a question is right."), judgeAnswer},
        {"bank", "convert", BankCommands::tr("Writes a file's questions in another format."), convertBank},
        {"bank", "print", BankCommands::tr("Writes a worksheet as a PDF, with its answer keys."), printBank},
    };
}

} // namespace triada::cli
