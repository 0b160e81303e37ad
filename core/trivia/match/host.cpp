#include "core/trivia/match/host.h"

#include "core/common/overloaded.h"
#include "core/trivia/text/rich_text.h"

#include <utility>

namespace triada::trivia {

Host::Host(MatchSetup setup, const std::optional<Invitation>& invitation, Millis now)
    : match_(std::move(setup), invitation ? Mode::Duel : Mode::Solo, now),
      room_(duelLimits, invitation ? invitation->code : std::string(), invitation ? invitation->nonces : 0) {}

Vacancy Host::vacancy() const {
    if (match_.phase() == Phase::Waiting) {
        return Vacancy::Free;
    }
    const Presence presence = match_.guestPresence();
    return presence == Presence::Present || presence == Presence::Away ? Vacancy::Taken : Vacancy::Closed;
}

void Host::connected(ConnectionId id, std::string origin, Millis now) {
    room_.connected(id, std::move(origin), now);
    followRoom(now);
}

void Host::receive(ConnectionId id, const message::FromGuest& received, Millis now) {
    room_.setEntrance(vacancy() == Vacancy::Closed ? room::Entrance::Closed : room::Entrance::Open);
    if (const auto roomMessage = room::roomMessageIn(received)) {
        room_.receive(id, *roomMessage, now);
    } else if (room_.seatOf(id)) {
        play(received, now);
    } else {
        room_.expel(id, message::Reason::Garbled);
    }
    followRoom(now);
}

void Host::play(const message::FromGuest& received, Millis now) {
    if (const auto* answer = std::get_if<message::Answer>(&received)) {
        match_.answer(Seat::Guest, answer->round, answer->reply, now, answer->reaction);
    } else if (received == message::FromGuest(message::Leave{match_.number()})) {
        match_.leave(Seat::Guest, now);
    } else if (received == message::FromGuest(message::AskRematch{match_.number()})) {
        match_.askRematch(Seat::Guest, now);
    }
}

void Host::disconnected(ConnectionId id, Millis now) {
    room_.disconnected(id);
    followRoom(now);
}

void Host::expel(ConnectionId id, message::Reason reason, Millis now) {
    room_.expel(id, reason);
    followRoom(now);
}

void Host::welcome(const room::Seated& seated, Millis now) {
    guest_ = seated.seat;
    sent_ = {};
    if (match_.prepareFor(seated.hello.features)) {
        match_.guestArrived(seated.hello.nickname, now);
    } else {
        room_.release(guest_, message::Reason::OtherVersion);
    }
}

void Host::followRoom(Millis now) {
    const Overloaded follow{
        [&](const room::Outgoing& said) { outbox_.push_back(fromTheRoom(said)); },
        [&](const room::Seated& seated) { welcome(seated, now); },
        [&](const room::Parted& parted) {
            if (parted.reason == message::Reason::Silent || parted.reason == message::Reason::Replaced) {
                match_.guestLost(now);
            } else {
                match_.guestGone(parted.reason == message::Reason::Leaving ? Ending::RivalLeft : Ending::Garbled, now);
            }
        },
        [&](const room::Confirmed& confirmed) { match_.guestConfirmed(confirmed.revision, confirmed.roundTrip, now); },
    };
    for (auto events = room_.takeEvents(); !events.empty(); events = room_.takeEvents()) {
        for (const room::Event& event : events) {
            std::visit(follow, event);
        }
    }
    if (vacancy() == Vacancy::Free) {
        room_.release(guest_);
    }
}

void Host::quit(Millis now) {
    match_.leave(Seat::Host, now);
    if (const auto connection = room_.connectionOf(guest_)) {
        sendChanges(now);
        expel(*connection, message::Reason::Leaving, now);
    }
}

Deadline Host::nextDeadline() const {
    return sooner(match_.nextDeadline(), room_.nextDeadline());
}

void Host::advance(Millis now) {
    room_.dropSilent(now);
    followRoom(now);
    match_.advance(now);
}

Outbox Host::flush(Millis now) {
    if (room_.connectionOf(guest_) && sent_.revision != match_.revision()) {
        sendChanges(now);
    }
    room_.pingIdle(now);
    followRoom(now);
    return std::exchange(outbox_, {});
}

void Host::send(message::FromHost sent) {
    outbox_.push_back({*room_.connectionOf(guest_), std::move(sent)});
}

void Host::sendChanges(Millis now) {
    MatchView view = match_.view(Seat::Guest, now);
    if (view.question) {
        swapPictures(*view.question);
    }
    if (view.outcome && !hasRichQuestions(match_.guestFeatures())) {
        view.outcome->explanation = plainOf(view.outcome->explanation);
    }
    send(std::move(view));
    if (match_.upcoming() && match_.phase() != Phase::Ended) {
        sendPictures(match_.upcoming()->shown(), now);
    }
    sent_.revision = match_.revision();
    room_.ping(guest_, sent_.revision, now);
    followRoom(now);
}

// Ahead of their question, so that the time they take to arrive is not counted against the guest.
void Host::sendPictures(ShownQuestion question, Millis now) {
    if (std::exchange(sent_.picturesOf, question.round) == question.round) {
        return;
    }
    const std::vector<Picture> pictures = swapPictures(question);
    for (int slot = 0; slot < std::ssize(pictures); ++slot) {
        const std::string_view bytes = pictures[slot].bytes();
        for (std::size_t offset = 0; offset < bytes.size(); offset += picturePartBytes) {
            send(message::PicturePart{question.round, std::string(bytes.substr(offset, picturePartBytes)), slot});
            room_.ping(guest_, sent_.revision, now, Heartbeat::Behind::Picture);
            followRoom(now);
        }
    }
}

} // namespace triada::trivia
