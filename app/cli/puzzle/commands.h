#pragma once

#include "app/cli/common/command.h"
#include "services/common/user_folders.h"

namespace triada::cli {

// The solver's tables are kept under `cacheFolder`.
[[nodiscard]] Commands puzzleCommands(const QString& cacheFolder = userCacheFolder());

} // namespace triada::cli
