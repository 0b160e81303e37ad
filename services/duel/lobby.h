#pragma once

#include "core/trivia/match/setup.h"
#include "services/duel/session.h"
#include "services/net/game_lobby.h"

#include <tl/expected.hpp>

#include <memory>
#include <optional>

namespace triada::trivia {

struct HostSetup {
    MatchSetup match;
    std::optional<quint16> port; // Nothing: the usual one, or a free one if that is taken. 0: a free one.
    QString code;                // Empty for none. Case and stray spaces do not matter.
};

struct JoinSetup {
    QString nickname;
    QString address; // As typed or pasted: a name, IPv4 or IPv6, with or without a port.
    QString code;
};

// Starts matches, alone or as a duel.
class Lobby : public net::GameLobby {
public:
    using Started = tl::expected<std::unique_ptr<Session>, net::Failure>;

    explicit Lobby(Clock& clock, net::Network network = {});

    // Its first question is already open.
    [[nodiscard]] std::unique_ptr<Session> playAlone(MatchSetup setup);
    [[nodiscard]] Started host(HostSetup setup);
    // Fails here only for an address that cannot be read; later failures come through the session.
    [[nodiscard]] Started join(const JoinSetup& setup);

private:
    [[nodiscard]] static MatchSetup tidied(MatchSetup setup);
};

} // namespace triada::trivia
