#pragma once

#include <QString>

namespace triada::banks {

// Emphasis, code and formulas become packed text, and pictures and sounds become HTML, which Markdown may hold anyway.
// The rest of Markdown reads well as it is.
[[nodiscard]] QString markdownAsHtml(const QString& markdown);

} // namespace triada::banks
