#include "services/arena/lan/lobby.h"

#include "services/arena/lan/guest_session.h"
#include "services/arena/lan/host_session.h"
#include "services/net/wire/labels.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <utility>

namespace triada::arena::lan {

Lobby::Lobby(Clock& clock, net::Network network) : GameLobby(net::GameKind::Arena, clock, std::move(network)) {}

QString Lobby::newSecret() {
    return QString::fromStdString(randomToken());
}

Lobby::Started Lobby::host(const HostSetup& setup) {
    const TableSetup table{tidyNickname(setup.nickname.toStdString()), setup.options, setup.seed};
    const std::string code = net::canonicalCode(setup.code).toStdString();
    auto listener = listen({.host = table.nickname, .needsCode = !code.empty()}, setup.port);
    if (!listener) {
        return tl::unexpected(listener.error());
    }
    return std::make_unique<HostSession>(clock(), Host(table, code, QRandomGenerator::system()->generate64()),
                                         std::move(*listener));
}

Lobby::Started Lobby::join(const JoinSetup& setup) {
    const auto route = routeTo(setup.address);
    if (!route) {
        return tl::unexpected(route.error());
    }
    const std::string nickname = tidyNickname(setup.nickname.toStdString());
    // Those who share a computer share its secret, so each nickname gets a key of its own.
    const QString secret = setup.secret.isEmpty() ? newSecret() : setup.secret;
    const QByteArray person = secret.toUtf8() + QByteArray::fromStdString(Nickname(nickname).key());
    const std::string digest = QCryptographicHash::hash(person, QCryptographicHash::Sha256).toHex().toStdString();
    room::Hello hello{nickname, net::canonicalCode(setup.code).toStdString(),
                      digest.substr(0, lastingKeyLength) + randomToken()};
    return std::make_unique<GuestSession>(clock(), std::move(hello), *route);
}

} // namespace triada::arena::lan
