#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isOpenTriviaQa(const Source& source);
void readOpenTriviaQa(const Source& source, Import& import);

} // namespace triada::banks
