#include "services/net/sessions/host_session.h"

#include <utility>

namespace triada::net {

HostSession::HostSession(Clock& clock, trivia::MatchSetup solo)
    : ClockedSession(clock), host_(std::move(solo), std::nullopt, now()) {
    settle();
}

HostSession::HostSession(Clock& clock, trivia::MatchSetup duel, const trivia::Invitation& invitation,
                         std::unique_ptr<Listener> listener)
    : ClockedSession(clock),
      host_(std::move(duel), invitation, now()),
      listener_(std::move(listener)),
      port_(listener_->port()) {
    listener_->onAccept([this](std::unique_ptr<Link> link, const std::string& origin) {
        host_.connected(links().plug(std::move(link)), origin, now());
        settle();
    });
    settle();
}

HostSession::~HostSession() {
    host_.quit(now());
    send();
}

trivia::MatchView HostSession::view() const {
    return host_.match().view(trivia::Seat::Host, now());
}

trivia::Receipt HostSession::answer(trivia::RoundId round, const trivia::Reply& reply) {
    const trivia::Receipt receipt = host_.match().answer(trivia::Seat::Host, round, reply, now());
    settle();
    return receipt;
}

void HostSession::setPaused(bool paused) {
    host_.match().setPaused(paused, now());
    settle();
}

void HostSession::leave() {
    host_.match().leave(trivia::Seat::Host, now());
    settle();
}

void HostSession::askRematch() {
    host_.match().askRematch(trivia::Seat::Host, now());
    settle();
}

void HostSession::wake() {
    host_.advance(now());
    settle();
}

void HostSession::receive(room::ConnectionId id, const Delivery& delivery) {
    const Millis arrival = now();
    const auto take = [&](const message::FromGuest& received) { host_.receive(id, received, arrival); };
    if (const auto offence = decodeEach(delivery, decodeFromGuest, take)) {
        host_.expel(id, *offence, arrival);
    }
    settle();
}

void HostSession::lose(room::ConnectionId id, Problem /*cause*/) {
    host_.disconnected(id, now());
    settle();
}

void HostSession::send() {
    for (const auto& [id, sent] : host_.flush(now())) {
        transmit(id, sent);
    }
}

void HostSession::settle() {
    send();
    if (host_.vacancy() == trivia::Vacancy::Closed) {
        listener_.reset();
    } else if (listener_) {
        listener_->advertise(host_.vacancy() == trivia::Vacancy::Free);
    }
    publish(host_.nextDeadline());
}

} // namespace triada::net
