#include "services/duel/guest_session.h"

#include <utility>

namespace triada::net {

GuestSession::GuestSession(Clock& clock, message::Hello hello, Route route)
    : guest_(std::move(hello), clock.now()), driver_(clock, guest_, std::move(route), [this] { publish(); }) {
    driver_.settle();
}

trivia::Receipt GuestSession::answer(trivia::RoundId round, const trivia::Reply& reply) {
    const trivia::Receipt receipt = guest_.answer(round, reply, driver_.now());
    driver_.settle();
    return receipt;
}

void GuestSession::leave() {
    guest_.leave(driver_.now());
    driver_.settle();
}

void GuestSession::askRematch() {
    guest_.askRematch();
    driver_.settle();
}

} // namespace triada::net
