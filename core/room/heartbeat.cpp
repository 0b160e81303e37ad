#include "core/room/heartbeat.h"

#include <algorithm>
#include <vector>

namespace triada::room {
namespace {

constexpr std::size_t roundTripsKept = 16;

} // namespace

int drawNonce(Random& random) {
    return static_cast<int>(random.next() >> 33);
}

Heartbeat::Heartbeat(Seed nonces, Millis firstRoundTrip, Millis now, const Limits& limits)
    : nonces_(nonces), limits_(limits), roundTrips_{firstRoundTrip}, lastPing_(now), lastPong_(now) {}

Ping Heartbeat::ping(Revision revision, Millis now, Behind behind) {
    owed_.push_back({drawNonce(nonces_), revision, now});
    lastPing_ = now;
    if (behind == Behind::Picture) {
        owedBehindPicture_ = static_cast<int>(owed_.size());
    }
    return {owed_.back().nonce};
}

std::optional<Revision> Heartbeat::receive(Pong pong, Millis now) {
    if (owed_.empty() || owed_.front().nonce != pong.nonce) {
        return std::nullopt;
    }
    const Owed answered = owed_.front();
    owed_.pop_front();
    lastPong_ = now;

    // A ping that queued behind a picture measures the picture, not the distance.
    if (owedBehindPicture_ > 0) {
        --owedBehindPicture_;
        pictureArrivedAt_ = now;
    } else if (answered.sentAt >= pictureArrivedAt_) {
        roundTrips_.push_back(now - answered.sentAt);
        if (roundTrips_.size() > roundTripsKept) {
            roundTrips_.pop_front();
        }
    }
    return answered.revision;
}

Millis Heartbeat::givesUpAt() const {
    const Millis silent = lastPong_ + limits_.silence;
    return owed_.empty() ? silent : std::min(silent, owed_.front().sentAt + limits_.lag);
}

Millis Heartbeat::roundTrip() const {
    std::vector<Millis> sorted(roundTrips_.begin(), roundTrips_.end());
    std::ranges::sort(sorted);
    return sorted[(sorted.size() - 1) * 3 / 4];
}

} // namespace triada::room
