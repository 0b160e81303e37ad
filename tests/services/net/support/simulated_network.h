#pragma once

#include "core/common/random.h"
#include "services/common/clock.h"
#include "services/net/links/framed_link.h"

#include <functional>
#include <memory>
#include <vector>

namespace triada::testing {

// How a connection breaks. Its bytes in flight are lost.
enum class Break { BothTold, OnlyHostTold, OnlyGuestTold, NeitherTold, HostDeaf, GuestDeaf };
constexpr int breakKinds = 6;

struct Conditions {
    Millis delay{}; // Each way.
    Millis jitter{};
    int largestPiece = 1; // Bytes arrive in pieces of a random size up to this.
    int bytesPerMilli = 1'000'000;
};

// Links between one host and its guest, on any clock. It must outlive them.
class SimulatedNetwork {
public:
    SimulatedNetwork(Clock& clock, Conditions conditions, Seed seed);
    ~SimulatedNetwork();

    [[nodiscard]] std::unique_ptr<net::Listener> listen();
    [[nodiscard]] net::Dialer dialer();

    // Breaks what is connected. Nothing new gets through until the outage is over.
    void cut(Break kind, Millis outage);
    // A step is the arrival of one write. The cut comes at a random byte of that one, or just after its last.
    void cutAtStep(int step, Break kind, Millis outage);
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] int cuts() const { return cuts_; }

private:
    struct Cable;
    class Plug;
    class Socket;
    struct PlannedCut {
        int step;
        Break kind;
        Millis outage;
    };

    void carry(Cable& cable, int side, const QByteArray& bytes);
    void deliver(Cable& cable, int side, const QByteArray& bytes);
    void tellClosed(Cable& cable, int side);

    Clock& clock_;
    Conditions conditions_;
    Random random_;
    net::Listener::Accept accept_;
    std::vector<std::unique_ptr<Cable>> cables_;
    std::vector<PlannedCut> planned_;
    Millis downUntil_{};
    int steps_ = 0;
    int cuts_ = 0;
};

} // namespace triada::testing
