#pragma once

#include "services/banks/import.h"
#include "services/banks/source.h"

// An exam as plain text or Markdown, typed or pasted from a chat assistant.
namespace triada::banks::documents {

// It would otherwise pass for a sheet with bars between its cells.
[[nodiscard]] bool hasMarkdownTable(const Source& source);
// Numbered questions, each with choices or an answer. This is surer than the signs of Aiken or GIFT.
[[nodiscard]] bool isNumberedExam(const Source& source);
[[nodiscard]] bool isTextExam(const Source& source);
void readTextExam(const Source& source, Import& import);

} // namespace triada::banks::documents
