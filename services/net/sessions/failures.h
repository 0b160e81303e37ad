#pragma once

#include "core/trivia/match/messages.h"
#include "services/net/session.h"

#include <QString>

namespace triada::net {

[[nodiscard]] trivia::Problem problemOf(trivia::message::Reason refusal);

// In words for the player. The place is the host's address and port.
[[nodiscard]] trivia::Failure joinFailure(trivia::Problem problem, const QString& place);

} // namespace triada::net
