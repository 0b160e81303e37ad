#pragma once

#include <QString>

#include <filesystem>

namespace triada::puzzle {

// Where the solver keeps its tables. Empty, for no cache, if `cacheFolder` is.
[[nodiscard]] inline std::filesystem::path tablesFolder(const QString& cacheFolder) {
    return cacheFolder.isEmpty() ? std::filesystem::path()
                                 : std::filesystem::path(cacheFolder.toStdU16String()) / "puzzle";
}

} // namespace triada::puzzle
