#include "services/net/lobby.h"

#include "core/common/nickname.h"
#include "services/net/sessions/guest_session.h"
#include "services/net/sessions/host_session.h"
#include "services/net/sockets/endpoint.h"
#include "services/net/sockets/tcp_link.h"
#include "services/net/sockets/tcp_listener.h"
#include "services/net/wire/labels.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <array>
#include <utility>

namespace triada::trivia {
namespace {

std::string randomToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof(words)).toHex().toStdString();
}

std::string tidyNickname(const std::string& typed) {
    const Nickname nickname = Nickname::received(typed);
    return nickname.empty() ? QCoreApplication::translate("NetworkLobby", "Player").toStdString() : nickname.text();
}

MatchSetup tidied(MatchSetup setup) {
    setup.nickname = tidyNickname(setup.nickname);
    setup.title = net::tidyLabel(QString::fromStdString(setup.title), net::longestTitle).toStdString();
    return setup;
}

} // namespace

Lobby::Lobby(Clock& clock, net::Network network) : clock_(clock), network_(std::move(network)) {}

std::unique_ptr<Session> Lobby::playAlone(MatchSetup setup) {
    return std::make_unique<net::HostSession>(clock_, tidied(std::move(setup)));
}

Lobby::Started Lobby::host(HostSetup setup) {
    MatchSetup match = tidied(std::move(setup.match));
    const Invitation invitation{net::canonicalCode(setup.code).toStdString(), QRandomGenerator::system()->generate64()};
    auto listener = std::make_unique<net::TcpListener>(
        clock_, network_,
        net::Offer{
            .id = randomToken(), .host = match.nickname, .title = match.title, .needsCode = !invitation.code.empty()});
    if (auto failure = listener->listen(setup.port)) {
        return tl::unexpected(std::move(*failure));
    }
    return std::make_unique<net::HostSession>(clock_, std::move(match), invitation, std::move(listener));
}

Lobby::Started Lobby::join(const JoinSetup& setup) {
    const auto endpoint = net::parseEndpoint(setup.address);
    if (!endpoint) {
        return tl::unexpected(net::Failure{net::Problem::BadAddress, endpoint.error()});
    }
    message::Hello hello{tidyNickname(setup.nickname.toStdString()), net::canonicalCode(setup.code).toStdString(),
                         randomToken()};
    hello.features = {richQuestions};
    return std::make_unique<net::GuestSession>(
        clock_, std::move(hello), [host = *endpoint] { return net::TcpLink::dial(host); }, endpoint->toString());
}

std::unique_ptr<net::GameBrowser> Lobby::browse() {
    return std::make_unique<net::GameBrowser>(clock_, network_);
}

std::vector<net::LocalAddress> Lobby::addresses(quint16 port) const {
    std::vector<net::AdapterAddress> addresses = net::adapterAddresses();
    if (network_.listenOn != QHostAddress::Any) {
        std::erase_if(addresses,
                      [this](const net::AdapterAddress& entry) { return entry.address != network_.listenOn; });
    }
    return net::rankAddresses(std::move(addresses), port);
}

} // namespace triada::trivia
