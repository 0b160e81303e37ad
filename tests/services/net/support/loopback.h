#pragma once

#include "services/duel/lobby.h"
#include "tests/support/fake_clock.h"

#include <functional>
#include <memory>

namespace triada::testing {

// Handles all that the sockets have ready, and all that this sets off. No time passes on a fake clock.
void drainSockets();

// Real sockets under a fake clock. The clock moves from alarm to alarm, and only when the sockets are quiet.
void passTime(FakeClock& clock, Millis duration);
[[nodiscard]] bool passTimeUntil(FakeClock& clock, const std::function<bool()>& condition,
                                 Millis patience = Millis(10'000));

// A host and a guest on the real lobby, on loopback only.
struct Loopback {
    // Both fail the test program if the lobby refuses at once.
    void open(trivia::HostSetup setup);
    [[nodiscard]] std::unique_ptr<trivia::Session> join(const QString& address, const QString& code = {});

    // Opens a sample game on a free port.
    void open();
    [[nodiscard]] QString hostAddress() const;
    [[nodiscard]] bool bothReach(trivia::Phase phase, Millis patience = Millis(10'000));
    [[nodiscard]] bool startDuel();

    FakeClock clock;
    net::Network network = net::Network::loopback();
    trivia::Lobby lobby{clock, network};
    std::unique_ptr<trivia::Session> host;
    std::unique_ptr<trivia::Session> guest;
};

// To the sample question that is showing.
trivia::Receipt answerSample(trivia::Session& session, bool right = true);
// From now on, answers each question rightly, this long after it shows.
void answerSamplesAfter(Millis reaction, trivia::Session& session, Clock& clock);

} // namespace triada::testing
