#pragma once

#include "core/trivia/match/host.h"
#include "services/net/sessions/clocked_session.h"
#include "services/net/sessions/link.h"
#include "services/net/wire/inbox.h"

#include <map>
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
    struct Peer {
        std::unique_ptr<Link> link;
        HostInbox inbox;
    };

    void wake() override;
    void accept(std::unique_ptr<Link> link, const std::string& origin);
    void receive(trivia::ConnectionId id, const QByteArray& bytes);
    void send();
    void settle();

    trivia::Host host_;
    std::unique_ptr<Listener> listener_;
    std::optional<quint16> port_;
    std::map<trivia::ConnectionId, Peer> peers_;
    trivia::ConnectionId lastConnection_ = 0;
};

} // namespace triada::net
