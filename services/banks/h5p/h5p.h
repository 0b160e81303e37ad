#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

// An .h5p: a zip whose content/content.json holds one question, or others that hold questions, such as a question set.
namespace triada::banks {

[[nodiscard]] bool isH5p(const Source& source);
void readH5p(const Source& source, Import& import);

} // namespace triada::banks
