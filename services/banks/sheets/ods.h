#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

// LibreOffice's workbook. Every visible sheet is read. A line is a row's number.
[[nodiscard]] bool isOds(const Source& source);
void readOds(const Source& source, Import& import);

} // namespace triada::banks
