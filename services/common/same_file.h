#pragma once

#include <QFileInfo>

namespace triada {

[[nodiscard]] inline bool isSameFile(const QString& one, const QString& other) {
    // QFileInfo takes any two missing files for the same one.
    return !one.isEmpty() && (one == other || (QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other)));
}

} // namespace triada
