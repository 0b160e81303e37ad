#pragma once

#include "core/trivia/match/setup.h"
#include "services/net/game_browser.h"
#include "services/net/session.h"

#include <tl/expected.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace triada::trivia {

// Used when a host or a typed address names none.
inline constexpr quint16 usualPort = 27183;
// In characters. Longer ones are cut.
inline constexpr int longestNickname = 40;
inline constexpr int longestJoinCode = 40;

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

struct LocalAddress {
    QString address;
    QString withPort;    // For copying: "192.168.1.7:27183", "[fd00::7]:27183".
    bool useful = false; // False for loopback, container bridges, tunnels and the like.
};

// Starts matches. Nothing touches the network but through a session or a browser from here, while that exists.
class Lobby {
public:
    using Started = tl::expected<std::unique_ptr<Session>, Failure>;

    virtual ~Lobby() = default;

    // Its first question is already open.
    [[nodiscard]] virtual std::unique_ptr<Session> playAlone(MatchSetup setup) = 0;
    [[nodiscard]] virtual Started host(HostSetup setup) = 0;
    // Fails here only for an address that cannot be read; later failures come through the session.
    [[nodiscard]] virtual Started join(const JoinSetup& setup) = 0;
    [[nodiscard]] virtual std::unique_ptr<GameBrowser> browse() = 0;
    // Where this machine can be reached, the most useful first.
    [[nodiscard]] virtual std::vector<LocalAddress> addresses(quint16 port) const = 0;
};

} // namespace triada::trivia
