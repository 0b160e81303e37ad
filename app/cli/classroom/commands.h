#pragma once

#include "app/cli/common/command.h"

namespace triada::cli {

// The folder is that of the players' progress.
[[nodiscard]] Commands classCommands(const QString& progressFolder);

} // namespace triada::cli
