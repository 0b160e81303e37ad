#pragma once

#include <QStringList>

#include <vector>

namespace triada::store {

// Step N takes a database from version N to N + 1; the version is SQLite's user_version.
using Migrations = std::vector<QStringList>;

const Migrations& progressSchema();
// The database in a data folder. Empty, which keeps everything in memory, if the folder is.
[[nodiscard]] QString progressFile(const QString& folder);

} // namespace triada::store
