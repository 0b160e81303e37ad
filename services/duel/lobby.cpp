#include "services/duel/lobby.h"

#include "core/trivia/match/host.h"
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
    return makeHostSession(clock(), tidied(std::move(setup)), {}, nullptr);
}

Lobby::Started Lobby::host(HostSetup setup) {
    MatchSetup match = tidied(std::move(setup.match));
    const Invitation invitation{net::canonicalCode(setup.code).toStdString(), QRandomGenerator::system()->generate64()};
    return listen({.host = match.nickname, .title = match.title, .needsCode = !invitation.code.empty()}, setup.port)
        .map([&](std::unique_ptr<net::Listener> listener) {
            return makeHostSession(clock(), std::move(match), invitation, std::move(listener));
        });
}

Lobby::Started Lobby::join(const JoinSetup& setup) {
    room::Hello hello = helloFrom(setup.nickname, setup.code);
    hello.features = {richQuestions};
    return routeTo(setup.address).map([&](const net::Route& route) { return makeGuestSession(clock(), hello, route); });
}

} // namespace triada::trivia
