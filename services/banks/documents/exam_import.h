#pragma once

#include "services/banks/documents/document.h"
#include "services/banks/drafting.h"

namespace triada::banks::documents {

// Reads the questions of a document's text and of its tables.
void importDocument(const Document& document, const FindPicture& findPicture, Import& import);

} // namespace triada::banks::documents
