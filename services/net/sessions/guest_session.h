#pragma once

#include "core/trivia/match/guest.h"
#include "services/net/sessions/clocked_session.h"

#include <optional>

namespace triada::net {

// Joins a Guest to a clock and to one link after another.
class GuestSession final : public ClockedSession {
public:
    // The place is the host's address, for messages.
    GuestSession(Clock& clock, message::Hello hello, Dialer dial, QString place);
    ~GuestSession() override;

    [[nodiscard]] trivia::MatchView view() const override { return guest_.view(now()); }
    [[nodiscard]] std::optional<Failure> failure() const override;

    trivia::Receipt answer(trivia::RoundId round, const trivia::Reply& reply) override;
    void setPaused(bool) override {}
    void leave() override;
    void askRematch() override;

private:
    void wake() override;
    void receive(room::ConnectionId id, const Delivery& delivery) override;
    void lose(room::ConnectionId id, Problem cause) override;
    void send();
    void settle();

    trivia::Guest guest_;
    Dialer dial_;
    QString place_;
    room::ConnectionId connection_ = 0;
    std::optional<Problem> linkProblem_;
};

} // namespace triada::net
