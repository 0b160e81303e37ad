#pragma once

#include "services/banks/bank_files.h"

namespace triada::trivia {

// The problems that have one cause.
struct ProblemGroup {
    QString heading;
    QString advice; // May be empty.
    BankProblem::Kind kind = BankProblem::Kind::LeftOut;
    BankProblem::Reason reason = BankProblem::Reason::Other;
    std::vector<BankProblem> problems;
};

// What was left out, the largest group first, and then all the notes as one group.
[[nodiscard]] std::vector<ProblemGroup> groupedByCause(std::vector<BankProblem> problems);

} // namespace triada::trivia
