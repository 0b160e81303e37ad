#pragma once

#include "core/common/random.h"
#include "core/room/limits.h"
#include "core/room/messages.h"

#include <cstdint>
#include <deque>
#include <optional>

namespace triada::room {

// Grows with every change that a peer could see.
using Revision = std::int64_t;

// A room's pings on one connection. They travel in line with all else, so a pong shows that the peer is alive,
// that it has read what came before, and how far away it is.
class Heartbeat {
public:
    enum class Behind { Nothing, Picture };

    Heartbeat(Seed nonces, Millis firstRoundTrip, Millis now, const Limits& limits = {});

    // Its pong will confirm the revision.
    [[nodiscard]] Ping ping(Revision revision, Millis now, Behind behind = Behind::Nothing);
    // Nothing if this is not the pong that is owed next.
    [[nodiscard]] std::optional<Revision> receive(Pong pong, Millis now);

    [[nodiscard]] Millis nextPingAt() const { return lastPing_ + limits_.pingInterval; }
    [[nodiscard]] Millis givesUpAt() const;
    // The upper quartile of the recent ones: an honest peer's answer seldom takes longer, and a hiccup is ignored.
    [[nodiscard]] Millis roundTrip() const;

private:
    struct Owed {
        int nonce;
        Revision revision;
        Millis sentAt;
    };

    Random nonces_;
    Limits limits_;
    std::deque<Owed> owed_;
    std::deque<Millis> roundTrips_;
    Millis lastPing_;
    Millis lastPong_;
    int owedBehindPicture_ = 0; // How many pongs must come before the last picture is known to have arrived.
    Millis pictureArrivedAt_ = Millis::min();
};

// Unguessable enough that a peer must read a ping to answer it.
[[nodiscard]] int drawNonce(Random& random);

} // namespace triada::room
