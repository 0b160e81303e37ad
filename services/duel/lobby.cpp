#include "services/duel/lobby.h"

#include "services/duel/guest_session.h"
#include "services/duel/host_session.h"
#include "services/net/wire/labels.h"

#include <QRandomGenerator>

#include <utility>

namespace triada::trivia {

Lobby::Lobby(Clock& clock, net::Network network) : GameLobby(net::GameKind::Duel, clock, std::move(network)) {}

MatchSetup Lobby::tidied(MatchSetup setup) {
    setup.nickname = tidyNickname(setup.nickname);
    setup.title = net::tidyLabel(QString::fromStdString(setup.title), net::longestTitle).toStdString();
    return setup;
}

std::unique_ptr<Session> Lobby::playAlone(MatchSetup setup) {
    return std::make_unique<net::HostSession>(clock(), tidied(std::move(setup)));
}

Lobby::Started Lobby::host(HostSetup setup) {
    MatchSetup match = tidied(std::move(setup.match));
    const Invitation invitation{net::canonicalCode(setup.code).toStdString(), QRandomGenerator::system()->generate64()};
    auto listener =
        listen({.host = match.nickname, .title = match.title, .needsCode = !invitation.code.empty()}, setup.port);
    if (!listener) {
        return tl::unexpected(listener.error());
    }
    return std::make_unique<net::HostSession>(clock(), std::move(match), invitation, std::move(*listener));
}

Lobby::Started Lobby::join(const JoinSetup& setup) {
    const auto route = routeTo(setup.address);
    if (!route) {
        return tl::unexpected(route.error());
    }
    message::Hello hello{tidyNickname(setup.nickname.toStdString()), net::canonicalCode(setup.code).toStdString(),
                         randomToken()};
    hello.features = {richQuestions};
    return std::make_unique<net::GuestSession>(clock(), std::move(hello), *route);
}

} // namespace triada::trivia
