#include "app/cli/bank/opening.h"

#include "services/banks/disk.h"

namespace triada::cli {

namespace {

constexpr auto rightChoiceOption = "right-choice";

struct BankOpening {
    Q_DECLARE_TR_FUNCTIONS(BankOpening)
};

void explainRightChoice(QTextStream& stream, const trivia::RightChoiceNeeded& sheet) {
    const QString cause = BankOpening::tr("The sheet does not say which choice is right. If one column always is, add "
                                          "--right-choice N with its number:");
    stream << printable(trivia::located(sheet.path, 0, cause)) << '\n';
    for (qsizetype column = 0; column < sheet.columns.size(); ++column) {
        const QString example = sheet.preview.empty() ? QString() : sheet.preview.front().choices.value(column);
        stream << "  " << column + 1 << "  " << printable(sheet.columns[column] + ": " + example) << '\n';
    }
}

} // namespace

void addBankOperand(Invocation& invocation, const QString& name) {
    invocation.addOperand(name, BankOpening::tr("A file of questions, in any format that Triada reads."));
    invocation.parser().addOption(
        {rightChoiceOption, BankOpening::tr("In a sheet that marks no answer, choice N is always the right one."),
         "N"});
}

tl::expected<trivia::LoadedBank, ExitCode> openBank(Invocation& invocation) {
    trivia::LoadOptions options;
    if (invocation.parser().isSet(rightChoiceOption)) {
        const auto choice = invocation.integer(rightChoiceOption, 1, trivia::maxChoices, 1);
        if (!choice) {
            return tl::unexpected(ExitCode::BadUsage);
        }
        options.rightChoice = *choice - 1;
    }

    trivia::LoadResult result = banks::loadBank(invocation.operand(0), options, {}, {});
    if (auto* loaded = std::get_if<trivia::LoadedBank>(&result)) {
        return std::move(*loaded);
    }
    QTextStream& err = invocation.console().err;
    if (const auto* sheet = std::get_if<trivia::RightChoiceNeeded>(&result)) {
        explainRightChoice(err, *sheet);
    } else if (const auto* error = std::get_if<trivia::LoadError>(&result)) {
        // The error itself quotes the first problem.
        if (error->problems.size() > 1) {
            printProblems(err, error->path, error->problems);
        }
        err << printable(trivia::located(error->path, error->line, error->cause)) << '\n';
    }
    return tl::unexpected(ExitCode::BadInput);
}

void printProblems(QTextStream& stream, const QString& path, const std::vector<trivia::BankProblem>& problems) {
    for (const trivia::BankProblem& problem : problems) {
        const bool note = problem.kind == trivia::BankProblem::Kind::Note;
        const QString cause = note ? BankOpening::tr("note: %1").arg(problem.cause) : problem.cause;
        stream << printable(trivia::located(path, problem.line, cause)) << '\n';
    }
}

} // namespace triada::cli
