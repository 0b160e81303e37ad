#pragma once

#include "services/banks/bank_files.h"

#include <QTextStream>

namespace triada::cli {

// The counts by type and by category.
void printSummary(QTextStream& out, const trivia::LoadedBank& loaded);
void printQuestions(QTextStream& out, const trivia::Bank& bank);
void printQuestionsAsJson(QTextStream& out, const trivia::Bank& bank);

} // namespace triada::cli
