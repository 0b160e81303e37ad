#pragma once

#include "core/common/time.h"

#include <limits>

namespace triada::room {

// The defaults suit a few computers in a game where every moment counts. Phones need more patience.
struct Limits {
    int seats = 1;
    int seatsPerOrigin = std::numeric_limits<int>::max();
    int callers = 32;        // Connections that have no seat yet.
    Millis handshake{4'000}; // From connecting to being seated.
    Millis pingInterval{500};
    Millis silence{4'000};
    Millis lag{30'000}; // A peer that answers steadily, but ever further behind, is as good as silent.
};

// A peer's own patience: with its first call, with calling again after a break, and between two calls.
constexpr Millis joinLimit{10'000};
constexpr Millis redialLimit{60'000};
constexpr Millis redialPause{500};

} // namespace triada::room
