#pragma once

#include "services/arena/lan/session.h"
#include "services/net/game_lobby.h"

#include <tl/expected.hpp>

#include <memory>
#include <optional>

namespace triada::arena::lan {

struct HostSetup {
    QString nickname; // Takes the first seat.
    Options options;
    Seed seed = 0;               // For the boards and the bots.
    std::optional<quint16> port; // Nothing: the usual one, or a free one if that is taken. 0: a free one.
    QString code;                // Empty for none. Case and stray spaces do not matter.
};

struct JoinSetup {
    QString nickname;
    QString address; // As typed or pasted: a name, IPv4 or IPv6, with or without a port.
    QString code;
    // Made once by newSecret() and kept with the settings. Whoever joins again with the same secret and nickname, as
    // after a crash, gets their hero back.
    QString secret;
};

// Opens and joins arenas. Its browser lists those under way too.
class Lobby : public net::GameLobby {
public:
    using Started = tl::expected<std::unique_ptr<Session>, net::Failure>;

    explicit Lobby(Clock& clock, net::Network network = {});

    [[nodiscard]] static QString newSecret();

    [[nodiscard]] Started host(const HostSetup& setup);
    // Fails here only for an address that cannot be read; later failures come through the session.
    [[nodiscard]] Started join(const JoinSetup& setup);
};

} // namespace triada::arena::lan
