#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

// An export that starts with "#separator:tab" and the like.
[[nodiscard]] bool hasAnkiHeaders(const Source& source);
// Rows of a front and a back, as older versions export them. Many texts could pass for this, so it is asked last.
[[nodiscard]] bool isBareCardList(const Source& source);
void readAnki(const Source& source, Import& import);

} // namespace triada::banks
