#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

namespace triada::banks {

[[nodiscard]] bool isTriviaXml(const Source& source);
void readTriviaXml(Source source, Import& import);
[[nodiscard]] Export writeTriviaXml(const trivia::Bank& bank);

} // namespace triada::banks
