#pragma once

#include "app/cli/common/invocation.h"
#include "services/banks/bank_files.h"

namespace triada::cli {

struct BankCommands {
    Q_DECLARE_TR_FUNCTIONS(BankCommands)
};

// Declares the first operand, which is the bank, and the options that say how to read it.
void addBankOperand(Invocation& invocation, const QString& name);

// Loads the bank of a parsed invocation. On failure, it has said why.
[[nodiscard]] tl::expected<trivia::LoadedBank, ExitCode> openBank(Invocation& invocation);

// Each line is "FILE:LINE: text".
void printLocated(QTextStream& stream, const QString& path, int line, const QString& text);
void printProblems(QTextStream& stream, const QString& path, const std::vector<trivia::BankProblem>& problems);

} // namespace triada::cli
