#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isKvtml(const Source& source);
void readKvtml(const Source& source, Import& import);

} // namespace triada::banks
