#pragma once

#include "services/banks/archive.h"
#include "services/banks/export.h"
#include "services/banks/source.h"

// The formats that hold a question in each row.
namespace triada::banks {

// Separated by commas, semicolons, tabs or bars, and with a header.
[[nodiscard]] bool isCsv(const Source& source);
// A line of another format, such as "Order: hello, question, answer", can look like a header, but has no rows under it.
[[nodiscard]] bool isSurelyCsv(const Source& source);
// Any text whose first lines have the same number of fields. The user is asked what they mean.
[[nodiscard]] bool isUnheadedCsv(const Source& source);
void readCsv(const Source& source, Import& import);
[[nodiscard]] Export writeCsv(const trivia::Bank& bank);

// Excel's workbook and LibreOffice's. Every visible sheet is read. A line is a row's number.
void readXlsx(Archive& archive, Import& import);
void readOds(Archive& archive, Import& import);

} // namespace triada::banks
