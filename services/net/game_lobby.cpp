#include "services/net/game_lobby.h"

#include "core/common/nickname.h"
#include "services/net/sockets/endpoint.h"
#include "services/net/sockets/tcp_link.h"
#include "services/net/sockets/tcp_listener.h"
#include "services/net/wire/labels.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <array>
#include <utility>

namespace triada::net {

GameLobby::GameLobby(GameKind kind, Clock& clock, Network network)
    : kind_(kind), clock_(clock), network_(std::move(network)) {}

std::string GameLobby::randomToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof(words)).toHex().toStdString();
}

std::string GameLobby::tidyNickname(const std::string& typed) {
    const Nickname nickname = Nickname::received(typed);
    return nickname.empty() ? QCoreApplication::translate("NetworkLobby", "Player").toStdString() : nickname.text();
}

room::Hello GameLobby::helloFrom(const QString& nickname, const QString& code) {
    return {tidyNickname(nickname.toStdString()), canonicalCode(code).toStdString(), randomToken()};
}

tl::expected<std::unique_ptr<Listener>, Failure> GameLobby::listen(Offer offer, std::optional<quint16> port) {
    offer.id = randomToken();
    offer.kind = kind_;
    offer.version = protocolVersionOf(kind_);
    auto listener = std::make_unique<TcpListener>(clock_, network_, std::move(offer));
    if (auto failure = listener->listen(port)) {
        return tl::unexpected(std::move(*failure));
    }
    return listener;
}

tl::expected<Route, Failure> GameLobby::routeTo(const QString& address) {
    const auto endpoint = parseEndpoint(address);
    if (!endpoint) {
        return tl::unexpected(Failure{Problem::BadAddress, endpoint.error()});
    }
    return Route{[host = *endpoint] { return TcpLink::dial(host); }, endpoint->toString()};
}

std::unique_ptr<GameBrowser> GameLobby::browse() {
    return std::make_unique<GameBrowser>(clock_, network_, kind_);
}

std::vector<LocalAddress> GameLobby::addresses(quint16 port) const {
    std::vector<AdapterAddress> addresses = adapterAddresses();
    if (network_.listenOn != QHostAddress::Any) {
        std::erase_if(addresses, [this](const AdapterAddress& entry) { return entry.address != network_.listenOn; });
    }
    return rankAddresses(std::move(addresses), port);
}

} // namespace triada::net
