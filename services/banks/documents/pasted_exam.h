#pragma once

#include <QString>

class QMimeData;

namespace triada::banks::documents {

// What was copied, as text for the readers. An exam from a word processor or a web page becomes Markdown, so that it
// keeps its list labels and the marks of its right choices. Colour and highlight become underlining.
[[nodiscard]] QString pastedText(const QMimeData* clipboard);

} // namespace triada::banks::documents
