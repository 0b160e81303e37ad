#pragma once

#include "services/banks/drafting.h"
#include "services/banks/sheets/table.h"

namespace triada::banks {

// Reads the questions of all of a file's tables. One that is in doubt waits for the user, and the others are read.
// `findPicture` is for the pictures in the rows. One that a cell only names is looked for beside the file.
void importTables(const std::vector<Table>& tables, const FindPicture& findPicture, Import& import);

// Whether a row near its top names a question column and its answers.
[[nodiscard]] bool hasQuestionHeader(const Table& table);

} // namespace triada::banks
