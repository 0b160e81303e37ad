#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isAiken(const Source& source);
void readAiken(const Source& source, Import& import);

} // namespace triada::banks
