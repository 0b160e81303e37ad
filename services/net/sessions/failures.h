#pragma once

#include "services/net/failure.h"
#include "services/net/game_kind.h"

#include <QString>

namespace triada::net {

// In words for the player. The place is the host's address and port.
[[nodiscard]] Failure joinFailure(Failure::Cause cause, const QString& place, GameKind kind);

} // namespace triada::net
