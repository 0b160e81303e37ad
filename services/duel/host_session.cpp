#include "services/duel/host_session.h"

#include <utility>

namespace triada::net {

HostSession::HostSession(Clock& clock, trivia::MatchSetup setup, const trivia::Invitation& invitation,
                         std::unique_ptr<Listener> listener)
    : host_(std::move(setup), listener ? std::optional(invitation) : std::nullopt, clock.now()),
      driver_(clock, host_, std::move(listener), [this] { settled(); }) {
    driver_.settle();
}

trivia::MatchView HostSession::view() const {
    return host_.match().view(trivia::Seat::Host, driver_.now());
}

trivia::Receipt HostSession::answer(trivia::RoundId round, const trivia::Reply& reply) {
    const trivia::Receipt receipt = host_.match().answer(trivia::Seat::Host, round, reply, driver_.now());
    driver_.settle();
    return receipt;
}

void HostSession::setPaused(bool paused) {
    host_.match().setPaused(paused, driver_.now());
    driver_.settle();
}

void HostSession::leave() {
    host_.match().leave(trivia::Seat::Host, driver_.now());
    driver_.settle();
}

void HostSession::askRematch() {
    host_.match().askRematch(trivia::Seat::Host, driver_.now());
    driver_.settle();
}

void HostSession::settled() {
    if (host_.vacancy() == trivia::Vacancy::Closed) {
        driver_.stopListening();
    }
    driver_.advertise(host_.vacancy() == trivia::Vacancy::Free ? std::optional(Turnout()) : std::nullopt);
    publish();
}

} // namespace triada::net
