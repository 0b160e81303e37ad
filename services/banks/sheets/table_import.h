#pragma once

#include "services/banks/import.h"
#include "services/banks/sheets/table.h"

namespace triada::banks {

// Reads the questions of all of a file's tables. One that is in doubt waits for the user, and the others are read.
void importTables(const std::vector<Table>& tables, Import& import, ProgressRange progress = {});

// Whether a row near its top names a question column and its answers.
[[nodiscard]] bool hasQuestionHeader(const Table& table);

} // namespace triada::banks
