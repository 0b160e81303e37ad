#pragma once

#include "services/banks/bank_files.h"

#include <QTextStream>

namespace triada::cli {

// The counts by type and by category.
void printSummary(QTextStream& out, const trivia::LoadedBank& loaded);
void printQuestions(QTextStream& out, const trivia::Bank& bank);
// Scripts rely on its shape: add to it, and change nothing.
void printQuestionsAsJson(QTextStream& out, const trivia::Bank& bank);

} // namespace triada::cli
