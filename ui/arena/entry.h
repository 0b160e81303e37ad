#pragma once

#include "ui/common/game_entry.h"

namespace triada::arena {

[[nodiscard]] GameEntry gameEntry();

// For the command line. Unless it is `named`, the nickname is asked for first.
void hostGame(const Context& context, quint16 port, bool named);
void joinGame(const Context& context, const QString& address, bool named);

} // namespace triada::arena
