#pragma once

#include "app/cli/common/command.h"

namespace triada::cli {

// bank check, list, judge, convert and print.
[[nodiscard]] Commands bankCommands();

} // namespace triada::cli
