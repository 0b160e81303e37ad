#include "services/arena/lan/lobby.h"

#include "core/arena/lan/host.h"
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
    const Seed nonces = QRandomGenerator::system()->generate64();
    return listen({.host = table.nickname, .needsCode = !code.empty()}, setup.port)
        .map([&](std::unique_ptr<net::Listener> listener) {
            return makeHostSession(clock(), Host(table, code, nonces), std::move(listener));
        });
}

Lobby::Started Lobby::join(const JoinSetup& setup) {
    room::Hello hello = helloFrom(setup.nickname, setup.code);
    // Those who share a computer share its secret, so each nickname gets a key of its own.
    const QString secret = setup.secret.isEmpty() ? newSecret() : setup.secret;
    const QByteArray person = secret.toUtf8() + QByteArray::fromStdString(Nickname(hello.nickname).key());
    const std::string digest = QCryptographicHash::hash(person, QCryptographicHash::Sha256).toHex().toStdString();
    hello.token.insert(0, digest, 0, lastingKeyLength);
    return routeTo(setup.address).map([&](const net::Route& route) { return makeGuestSession(clock(), hello, route); });
}

} // namespace triada::arena::lan
