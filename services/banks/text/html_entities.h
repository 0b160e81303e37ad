#pragma once

#include <QString>

namespace triada::banks {

// Replaces every named and numeric character reference, once. Any other & stays as it is.
[[nodiscard]] QString decodeEntities(QStringView text);

// For plain text, where only an entity that ends in its semicolon counts: "R&D" and "cut&copy" hold none.
[[nodiscard]] QString decodeWholeEntities(const QString& text);
[[nodiscard]] QString firstWholeEntity(const QString& text); // As it is written, or empty.

} // namespace triada::banks
