#pragma once

#include <QString>

#include <optional>

namespace triada::banks {

// Nothing if the system does not know that name, or the bytes are not of that encoding.
[[nodiscard]] std::optional<QString> decodeCodePage(const QByteArray& bytes, const QString& name);

} // namespace triada::banks
