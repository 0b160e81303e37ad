#pragma once

#include "services/banks/archive.h"

// An .h5p: a zip whose content/content.json holds one question, or others that hold questions, such as a question set.
namespace triada::banks {

void readH5p(Archive& archive, Import& import);

} // namespace triada::banks
