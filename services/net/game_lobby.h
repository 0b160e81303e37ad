#pragma once

#include "services/net/links/link.h"
#include "services/net/sockets/discovery.h"
#include "services/net/sockets/local_addresses.h"

#include <tl/expected.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace triada::net {

// How games of one kind are opened, found and called. Nothing touches the network but through a session or a browser
// from here, while that exists. The clock must outlive all that it starts.
class GameLobby {
public:
    [[nodiscard]] std::unique_ptr<GameBrowser> browse();
    // Where this machine can be reached, the most useful first.
    [[nodiscard]] std::vector<LocalAddress> addresses(quint16 port) const;

protected:
    GameLobby(GameKind kind, Clock& clock, Network network);

    // 32 hexadecimal digits that nobody can guess.
    [[nodiscard]] static std::string randomToken();
    // Never empty.
    [[nodiscard]] static std::string tidyNickname(const std::string& typed);
    // With a new token.
    [[nodiscard]] static room::Hello helloFrom(const QString& nickname, const QString& code);

    [[nodiscard]] Clock& clock() const { return clock_; }
    // With no port: the usual one, or else a free one. The offer needs only its host, title and `needsCode`.
    [[nodiscard]] tl::expected<std::unique_ptr<Listener>, Failure> listen(Offer offer, std::optional<quint16> port);
    // From an address as typed or pasted.
    [[nodiscard]] static tl::expected<Route, Failure> routeTo(const QString& address);

private:
    GameKind kind_;
    Clock& clock_;
    Network network_;
};

} // namespace triada::net
