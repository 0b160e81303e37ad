#include "app/cli/bank/print_command.h"

#include "app/cli/bank/opening.h"
#include "services/common/same_file.h"
#include "services/worksheet/worksheet.h"

namespace triada::cli {
namespace {

struct PrintCommand {
    Q_DECLARE_TR_FUNCTIONS(PrintCommand)
};

ExitCode printBank(Invocation& invocation) {
    addBankOperand(invocation, "FILE");
    invocation.addOperand("OUT.pdf", PrintCommand::tr("The file to write."));
    invocation.parser().addOptions(
        {{"versions", PrintCommand::tr("How many versions, each in another order (1 by default)."), "N"},
         {"questions", PrintCommand::tr("Draws that many questions at random (all by default)."), "N"},
         {"force", PrintCommand::tr("Replaces OUT if it exists.")}});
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
        return invocation.badUsage(PrintCommand::tr("OUT must end in .pdf, and be another file than the bank."));
    }
    // It may hold the only keys to sheets that were handed out.
    if (QFileInfo::exists(path) && !invocation.parser().isSet("force")) {
        return invocation.badInput(
            trivia::located(path, 0, PrintCommand::tr("The file exists already. Add --force to replace it.")));
    }
    const auto loaded = openBank(invocation);
    if (!loaded) {
        return loaded.error();
    }
    printProblems(invocation.console().err, loaded->path, loaded->problems);
    const auto pages = worksheet::savePdf(*loaded->bank, worksheet::titleOf(*loaded->bank, loaded->path),
                                          {*versions, *questions, invocation.seed()}, path);
    if (!pages) {
        return invocation.badInput(trivia::located(path, 0, pages.error()));
    }
    const QString report = PrintCommand::tr("Wrote %Ln page(s).", nullptr, *pages);
    invocation.console().out << printable(trivia::located(path, 0, report)) << '\n';
    return ExitCode::Done;
}

} // namespace

Command printCommand() {
    return {"bank", "print", PrintCommand::tr("Writes a worksheet as a PDF, with its answer keys."), printBank};
}

} // namespace triada::cli
