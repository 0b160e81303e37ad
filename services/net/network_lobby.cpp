#include "services/net/network_lobby.h"

#include "services/net/sessions/guest_session.h"
#include "services/net/sessions/host_session.h"
#include "services/net/sockets/discovery.h"
#include "services/net/sockets/endpoint.h"
#include "services/net/sockets/local_addresses.h"
#include "services/net/sockets/tcp_link.h"
#include "services/net/sockets/tcp_listener.h"
#include "services/net/wire/labels.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <array>
#include <utility>

namespace triada::net {
namespace {

std::string randomToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof(words)).toHex().toStdString();
}

std::string tidyNickname(const QString& nickname) {
    const QString tidy = tidyLabel(nickname, trivia::longestNickname);
    return (tidy.isEmpty() ? QCoreApplication::translate("NetworkLobby", "Player") : tidy).toStdString();
}

trivia::MatchSetup tidied(trivia::MatchSetup setup) {
    setup.nickname = tidyNickname(QString::fromStdString(setup.nickname));
    setup.title = tidyLabel(QString::fromStdString(setup.title), longestTitle).toStdString();
    return setup;
}

} // namespace

NetworkLobby::NetworkLobby(Clock& clock, Network network) : clock_(clock), network_(std::move(network)) {}

std::unique_ptr<trivia::Session> NetworkLobby::playAlone(trivia::MatchSetup setup) {
    return std::make_unique<HostSession>(clock_, tidied(std::move(setup)));
}

trivia::Lobby::Started NetworkLobby::host(trivia::HostSetup setup) {
    trivia::MatchSetup match = tidied(std::move(setup.match));
    const trivia::Invitation invitation{canonicalCode(setup.code).toStdString(),
                                        QRandomGenerator::system()->generate64()};
    auto listener = std::make_unique<TcpListener>(
        clock_, network_,
        Offer{
            .id = randomToken(), .host = match.nickname, .title = match.title, .needsCode = !invitation.code.empty()});
    if (auto failure = listener->listen(setup.port)) {
        return tl::unexpected(std::move(*failure));
    }
    return std::make_unique<HostSession>(clock_, std::move(match), invitation, std::move(listener));
}

trivia::Lobby::Started NetworkLobby::join(const trivia::JoinSetup& setup) {
    const auto endpoint = parseEndpoint(setup.address);
    if (!endpoint) {
        return tl::unexpected(trivia::Failure{trivia::Problem::BadAddress, endpoint.error()});
    }
    message::Hello hello{tidyNickname(setup.nickname), canonicalCode(setup.code).toStdString(), randomToken()};
    return std::make_unique<GuestSession>(
        clock_, std::move(hello), [host = *endpoint] { return TcpLink::dial(host); }, endpoint->toString());
}

std::unique_ptr<trivia::GameBrowser> NetworkLobby::browse() {
    return std::make_unique<LanBrowser>(clock_, network_);
}

std::vector<trivia::LocalAddress> NetworkLobby::addresses(quint16 port) const {
    std::vector<AdapterAddress> addresses = adapterAddresses();
    if (network_.listenOn != QHostAddress::Any) {
        std::erase_if(addresses, [this](const AdapterAddress& entry) { return entry.address != network_.listenOn; });
    }
    return rankAddresses(std::move(addresses), port);
}

} // namespace triada::net
