#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isGift(const Source& source);
void readGift(const Source& source, Import& import);
[[nodiscard]] Export writeGift(const trivia::Bank& bank);

} // namespace triada::banks
