#pragma once

#include "core/trivia/match/host.h"
#include "services/duel/codec.h"
#include "services/duel/session.h"
#include "services/net/sessions/host_driver.h"

#include <memory>
#include <optional>

namespace triada::net {

class HostSession final : public trivia::Session {
public:
    // With no listener it is solo play.
    HostSession(Clock& clock, trivia::MatchSetup setup, const trivia::Invitation& invitation = {},
                std::unique_ptr<Listener> listener = nullptr);

    [[nodiscard]] trivia::MatchView view() const override;
    [[nodiscard]] std::optional<quint16> port() const override { return driver_.port(); }

    trivia::Receipt answer(trivia::RoundId round, const trivia::Reply& reply) override;
    void setPaused(bool paused) override;
    void leave() override;
    void askRematch() override;

private:
    void settled();

    trivia::Host host_;
    HostDriver<DuelProtocol> driver_;
};

} // namespace triada::net
