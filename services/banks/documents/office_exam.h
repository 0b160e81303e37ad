#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

// An exam as Word or LibreOffice Writer saves it.
namespace triada::banks::documents {

[[nodiscard]] bool isDocx(const Source& source);
void readDocx(const Source& source, Import& import);

[[nodiscard]] bool isOdt(const Source& source);
void readOdt(const Source& source, Import& import);

} // namespace triada::banks::documents
