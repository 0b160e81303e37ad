#pragma once

#include "core/common/time.h"
#include "core/room/limits.h"

namespace triada::trivia {

constexpr Millis revealTime{2'000};
// A duel's countdown, so that neither player is caught looking away.
constexpr Millis leadInTime{3'000};
// How long a guest may take to come back.
constexpr Millis seatHoldTime = room::redialLimit;

constexpr room::Limits duelLimits;
constexpr Millis pingInterval = duelLimits.pingInterval;
constexpr Millis silenceLimit = duelLimits.silence;
constexpr Millis lagLimit = duelLimits.lag;
// A guest can stretch its own round trip by answering pings late. This is the most that it can gain.
constexpr Millis largestAllowance{400};

constexpr Millis handshakeLimit = duelLimits.handshake;
using room::joinLimit;
using room::redialPause;

using triada::Deadline;
using triada::isDue;
using triada::sooner;
using triada::timeUntil;

} // namespace triada::trivia
