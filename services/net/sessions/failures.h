#pragma once

#include "core/room/messages.h"
#include "services/net/failure.h"
#include "services/net/game_kind.h"

#include <QString>

namespace triada::net {

[[nodiscard]] Problem problemOf(room::Reason refusal);

// In words for the player. The place is the host's address and port.
[[nodiscard]] Failure joinFailure(Problem problem, const QString& place, GameKind kind);

} // namespace triada::net
