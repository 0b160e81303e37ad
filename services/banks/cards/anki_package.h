#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

// An .apkg or .colpkg: a zip with a database, a list of media, and the media under numbers.
namespace triada::banks {

[[nodiscard]] bool isAnkiPackage(const Source& source);
void readAnkiPackage(const Source& source, Import& import);

} // namespace triada::banks
