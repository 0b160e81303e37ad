#pragma once

#include "app/cli/common/invocation.h"

namespace triada::cli {

// `class serve`: a class with no window. The folder is that of the players' progress.
[[nodiscard]] ExitCode serveClass(Invocation& invocation, const QString& progressFolder);

} // namespace triada::cli
