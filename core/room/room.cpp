#include "core/room/room.h"

#include <algorithm>
#include <cassert>
#include <set>
#include <string_view>
#include <utility>

namespace triada::room {

Room::Room(const Limits& limits, std::string code, Seed nonces)
    : limits_(limits), nonces_(nonces), door_(std::move(code), nonces_.next(), limits) {}

void Room::connected(ConnectionId id, std::string origin, Millis now) {
    Outbox outbox;
    door_.arrive(id, std::move(origin), now, outbox);
    post(outbox);
}

void Room::receive(ConnectionId id, const FromPeer& received, Millis now) {
    const auto peer = peers_.find(id);
    if (peer == peers_.end()) {
        Outbox outbox;
        auto admitted = door_.receive(id, received, std::bind_front(&Room::standingOf, this), now, outbox);
        post(outbox);
        if (admitted) {
            seat(id, std::move(*admitted), now);
        }
    } else if (const auto* pong = std::get_if<Pong>(&received)) {
        Heartbeat& heartbeat = peer->second.heartbeat;
        if (const auto revision = heartbeat.receive(*pong, now)) {
            events_.emplace_back(Confirmed{peer->second.seat, *revision, heartbeat.roundTrip()});
        }
    } else {
        const auto* bye = std::get_if<Bye>(&received);
        expel(id, bye != nullptr ? bye->reason : Reason::Garbled);
    }
}

std::optional<SeatId> Room::seatHeldBy(const std::string& token) const {
    const auto held = std::ranges::find_if(seats_, [&](const auto& entry) { return entry.second.token == token; });
    return held == seats_.end() ? std::nullopt : std::optional(held->first);
}

tl::expected<Door::Standing, Reason> Room::standingOf(const Hello& hello, const std::string& origin) const {
    const auto held = seatHeldBy(hello.token);
    if (entrance_ == Entrance::Closed || (!held && hello.resume)) {
        return tl::unexpected(Reason::MatchOver);
    }
    if (held) {
        if (seats_.at(*held).removed) {
            return tl::unexpected(Reason::Removed);
        }
        return Door::Standing::SeatHolder;
    }
    if (entrance_ == Entrance::Locked) {
        return tl::unexpected(Reason::Locked);
    }
    // A removed peer leaves its place to others, but still counts against its own address.
    const auto inUse = [](const auto& entry) { return !entry.second.removed; };
    const auto sameOrigin = [&](const auto& entry) { return entry.second.origin == origin; };
    if (std::ranges::count_if(seats_, inUse) >= limits_.seats ||
        std::ranges::count_if(seats_, sameOrigin) >= limits_.seatsPerOrigin) {
        return tl::unexpected(Reason::Full);
    }
    return Door::Standing::Newcomer;
}

void Room::seat(ConnectionId id, Door::Admitted admitted, Millis now) {
    const auto held = seatHeldBy(admitted.hello.token);
    const SeatId seat = held ? *held : SeatId{nextSeat_++};
    sendAway(seat, Reason::Replaced);
    seats_[seat] = {admitted.hello.token, std::move(admitted.origin), id};
    peers_.emplace(id, Peer{seat, Heartbeat(nonces_.next(), admitted.roundTrip, now, limits_)});
    events_.emplace_back(Seated{seat, std::move(admitted.hello), held.has_value()});
    assert(isConsistent());
}

void Room::disconnected(ConnectionId id) {
    door_.forget(id);
    part(id, Reason::Silent);
}

void Room::expel(ConnectionId id, Reason reason) {
    if (peers_.contains(id) || door_.holds(id)) {
        events_.emplace_back(Outgoing{id, Bye{reason}});
        door_.forget(id);
        part(id, reason);
    }
}

void Room::sendAway(SeatId seat, Reason reason) {
    if (const auto connection = connectionOf(seat)) {
        expel(*connection, reason);
    }
}

void Room::part(ConnectionId id, Reason reason) {
    if (const auto seat = seatOf(id)) {
        peers_.erase(id);
        seats_.at(*seat).connection.reset();
        events_.emplace_back(Parted{*seat, reason});
    }
    assert(isConsistent());
}

std::optional<SeatId> Room::seatOf(ConnectionId id) const {
    const auto peer = peers_.find(id);
    return peer == peers_.end() ? std::nullopt : std::optional(peer->second.seat);
}

std::optional<ConnectionId> Room::connectionOf(SeatId seat) const {
    const auto held = seats_.find(seat);
    return held == seats_.end() ? std::nullopt : held->second.connection;
}

void Room::ping(SeatId seat, Revision revision, Millis now, Heartbeat::Behind behind) {
    if (const auto connection = connectionOf(seat)) {
        Peer& peer = peers_.at(*connection);
        peer.lastPinged = revision;
        events_.emplace_back(Outgoing{*connection, peer.heartbeat.ping(revision, now, behind)});
    }
}

void Room::remove(SeatId seat) {
    sendAway(seat, Reason::Removed);
    if (seats_.contains(seat)) {
        seats_[seat].removed = true;
    }
}

void Room::readmit(SeatId seat) {
    if (seats_.contains(seat)) {
        seats_[seat].removed = false;
    }
}

void Room::release(SeatId seat, Reason reason) {
    sendAway(seat, reason);
    seats_.erase(seat);
}

void Room::move(SeatId from, SeatId to) {
    if (from == to || !seats_.contains(from) || !seats_.contains(to)) {
        return;
    }
    sendAway(to, Reason::Replaced);
    seats_[to] = std::move(seats_.extract(from).mapped());
    if (const auto connection = connectionOf(to)) {
        peers_.at(*connection).seat = to;
    }
    assert(isConsistent());
}

void Room::reserve(SeatId seat, std::string token) {
    seats_.try_emplace(seat, Seat{std::move(token)});
    nextSeat_ = std::max(nextSeat_, static_cast<int>(seat) + 1);
}

Deadline Room::nextDeadline() const {
    Deadline next = door_.nextDeadline();
    for (const auto& [id, peer] : peers_) {
        next = sooner(next, std::min(peer.heartbeat.nextPingAt(), peer.heartbeat.givesUpAt()));
    }
    return next;
}

void Room::dropSilent(Millis now) {
    std::vector<ConnectionId> silent;
    for (const auto& [id, peer] : peers_) {
        if (isDue(peer.heartbeat.givesUpAt(), now)) {
            silent.push_back(id);
        }
    }
    for (const ConnectionId id : silent) {
        expel(id, Reason::Silent);
    }
    Outbox outbox;
    door_.advance(now, outbox);
    post(outbox);
}

void Room::pingIdle(Millis now) {
    for (const auto& [id, peer] : peers_) {
        if (isDue(peer.heartbeat.nextPingAt(), now)) {
            ping(peer.seat, peer.lastPinged, now);
        }
    }
}

void Room::post(const Outbox& outbox) {
    events_.insert(events_.end(), outbox.begin(), outbox.end());
}

std::vector<Event> Room::takeEvents() {
    return std::exchange(events_, {});
}

// Seats and connections point at each other, no token has two seats, and nobody who was removed is connected.
bool Room::isConsistent() const {
    std::set<std::string_view> tokens;
    std::size_t present = 0;
    for (const auto& [id, seat] : seats_) {
        if (static_cast<int>(id) >= nextSeat_ || !tokens.insert(seat.token).second ||
            (seat.connection && (seat.removed || seatOf(*seat.connection) != id))) {
            return false;
        }
        present += seat.connection ? 1 : 0;
    }
    return present == peers_.size();
}

} // namespace triada::room
