#pragma once

#include "app/cli/common/command.h"

namespace triada::cli {

[[nodiscard]] Command printCommand();

} // namespace triada::cli
