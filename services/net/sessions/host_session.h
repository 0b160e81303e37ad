#pragma once

#include "core/trivia/match/host.h"
#include "services/net/sessions/clocked_session.h"

#include <memory>
#include <optional>

namespace triada::net {

// Joins a Host to a clock and to its links.
class HostSession final : public ClockedSession {
public:
    HostSession(Clock& clock, trivia::MatchSetup solo);
    HostSession(Clock& clock, trivia::MatchSetup duel, const trivia::Invitation& invitation,
                std::unique_ptr<Listener> listener);
    ~HostSession() override;

    [[nodiscard]] trivia::MatchView view() const override;
    [[nodiscard]] std::optional<quint16> port() const override { return port_; }

    trivia::Receipt answer(trivia::RoundId round, const trivia::Reply& reply) override;
    void setPaused(bool paused) override;
    void leave() override;
    void askRematch() override;

private:
    void wake() override;
    void receive(room::ConnectionId id, const Delivery& delivery) override;
    void lose(room::ConnectionId id, Problem cause) override;
    void send();
    void settle();

    trivia::Host host_;
    std::unique_ptr<Listener> listener_;
    std::optional<quint16> port_;
};

} // namespace triada::net
