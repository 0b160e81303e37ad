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
    listener_->onAccept(
        [this](std::unique_ptr<Link> link, const std::string& origin) { accept(std::move(link), origin); });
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

void HostSession::accept(std::unique_ptr<Link> link, const std::string& origin) {
    const trivia::ConnectionId id = ++lastConnection_;
    connect(link.get(), &Link::received, this, [this, id](const QByteArray& bytes) { receive(id, bytes); });
    connect(link.get(), &Link::closed, this, [this, id] {
        peers_.erase(id);
        host_.disconnected(id, now());
        settle();
    });
    peers_[id].link = std::move(link);
    host_.connected(id, origin, now());
    settle();
}

void HostSession::receive(trivia::ConnectionId id, const QByteArray& bytes) {
    const Millis arrival = now();
    Peer& peer = peers_.at(id);
    const auto delivery = peer.inbox.receive(bytes, peer.link->backlog(), arrival);
    if (delivery.empty()) {
        return;
    }
    for (const message::FromGuest& received : delivery.messages) {
        host_.receive(id, received, arrival);
    }
    if (delivery.offence) {
        host_.expel(id, *delivery.offence, arrival);
    }
    settle();
}

void HostSession::send() {
    for (const auto& [id, sent] : host_.flush(now())) {
        if (const auto peer = peers_.find(id); peer != peers_.end()) {
            peer->second.link->write(framed(encode(sent)));
            if (std::holds_alternative<message::Bye>(sent)) {
                peers_.erase(peer);
            }
        }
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
