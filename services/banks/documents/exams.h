#pragma once

#include "services/banks/archive.h"
#include "services/banks/source.h"

// The formats that hold an exam as it would be printed.
namespace triada::banks::documents {

void readDocx(Archive& archive, Import& import);
void readOdt(Archive& archive, Import& import);

// It would otherwise pass for a sheet with bars between its cells.
[[nodiscard]] bool hasMarkdownTable(const Source& source);
// Numbered questions, each with choices or an answer. This is surer than the signs of Aiken or GIFT.
[[nodiscard]] bool isNumberedExam(const Source& source);
[[nodiscard]] bool isTextExam(const Source& source);
// Plain text or Markdown, typed or pasted from a chat assistant.
void readTextExam(const Source& source, Import& import);

} // namespace triada::banks::documents
