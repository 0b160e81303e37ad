#pragma once

#include "core/room/heartbeat.h"
#include "core/trivia/match/match.h"
#include "core/trivia/match/messages.h"

// The names that release 1 gave these.
namespace triada::trivia {

using room::drawNonce;
using room::Heartbeat;

} // namespace triada::trivia
