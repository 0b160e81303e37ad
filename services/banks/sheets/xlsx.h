#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isXlsx(const Source& source);
// Every visible sheet is read. A line is a row's number.
void readXlsx(const Source& source, Import& import);

} // namespace triada::banks
