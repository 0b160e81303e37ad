#pragma once

#include <QByteArrayView>
#include <QString>

#include <tl/expected.hpp>

namespace triada {

// The file ends up with all the bytes, or as it was; then the error is the system's cause.
[[nodiscard]] tl::expected<void, QString> writeFileAtomically(const QString& path, QByteArrayView bytes);

} // namespace triada
