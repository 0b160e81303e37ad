#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

// The dialect that names each question's type. It stays Aiken even if its questions are numbered like an exam's.
[[nodiscard]] bool isTypedAiken(const Source& source);
[[nodiscard]] bool isAiken(const Source& source);
void readAiken(const Source& source, Import& import);

} // namespace triada::banks
