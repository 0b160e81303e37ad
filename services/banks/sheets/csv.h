#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

// Separated by commas, semicolons, tabs or bars, and with a header.
[[nodiscard]] bool isCsv(const Source& source);
// A line of another format, such as "Order: hello, question, answer", can look like a header, but has no rows under it.
[[nodiscard]] bool isSurelyCsv(const Source& source);
// Any text whose first lines have the same number of fields. The user is asked what they mean.
[[nodiscard]] bool isUnheadedCsv(const Source& source);
void readCsv(const Source& source, Import& import);
[[nodiscard]] Export writeCsv(const trivia::Bank& bank);

} // namespace triada::banks
