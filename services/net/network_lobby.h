#pragma once

#include "services/common/clock.h"
#include "services/net/lobby.h"
#include "services/net/sockets/network.h"

namespace triada::net {

// The real lobby. Making one costs nothing, and opens no socket. The clock must outlive all that it starts.
class NetworkLobby final : public trivia::Lobby {
public:
    explicit NetworkLobby(Clock& clock, Network network = {});

    [[nodiscard]] std::unique_ptr<trivia::Session> playAlone(trivia::MatchSetup setup) override;
    [[nodiscard]] Started host(trivia::HostSetup setup) override;
    [[nodiscard]] Started join(const trivia::JoinSetup& setup) override;
    [[nodiscard]] std::unique_ptr<trivia::GameBrowser> browse() override;
    [[nodiscard]] std::vector<trivia::LocalAddress> addresses(quint16 port) const override;

private:
    Clock& clock_;
    Network network_;
};

} // namespace triada::net
