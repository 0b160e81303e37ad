#include "services/net/sessions/guest_session.h"

#include "services/net/sessions/failures.h"

#include <utility>

namespace triada::net {

GuestSession::GuestSession(Clock& clock, message::Hello hello, Dialer dial, QString place)
    : ClockedSession(clock), guest_(std::move(hello), now()), dial_(std::move(dial)), place_(std::move(place)) {
    settle();
}

GuestSession::~GuestSession() {
    guest_.hangUp(message::Reason::Leaving, now());
    send();
}

std::optional<Failure> GuestSession::failure() const {
    const auto refusal = guest_.refusal();
    if (!refusal) {
        return std::nullopt;
    }
    return joinFailure(linkProblem_.value_or(problemOf(*refusal)), place_);
}

trivia::Receipt GuestSession::answer(trivia::RoundId round, const trivia::Reply& reply) {
    const trivia::Receipt receipt = guest_.answer(round, reply, now());
    settle();
    return receipt;
}

void GuestSession::leave() {
    guest_.leave(now());
    settle();
}

void GuestSession::askRematch() {
    guest_.askRematch();
    settle();
}

void GuestSession::wake() {
    guest_.advance(now());
    settle();
}

void GuestSession::receive(room::ConnectionId /*id*/, const Delivery& delivery) {
    const Millis arrival = now();
    const auto take = [&](const message::FromHost& received) { guest_.receive(received, arrival); };
    if (const auto offence = decodeEach(delivery, decodeFromHost, take)) {
        guest_.hangUp(*offence, arrival);
    }
    settle();
}

void GuestSession::lose(room::ConnectionId /*id*/, Problem cause) {
    linkProblem_ = cause;
    guest_.disconnected(now());
    settle();
}

void GuestSession::send() {
    for (const message::FromGuest& sent : guest_.flush()) {
        if (std::holds_alternative<message::Hello>(sent)) {
            connection_ = links().plug(dial_());
        }
        transmit(connection_, sent);
    }
}

void GuestSession::settle() {
    send();
    publish(guest_.nextDeadline());
}

} // namespace triada::net
