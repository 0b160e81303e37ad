#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isOpenTriviaDb(const Source& source);
void readOpenTriviaDb(const Source& source, Import& import);

} // namespace triada::banks
