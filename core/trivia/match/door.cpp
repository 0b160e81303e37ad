#include "core/trivia/match/door.h"

namespace triada::trivia {

void Door::arrive(ConnectionId id, std::string origin, Millis now, Outbox& outbox) {
    room::Door::arrive(id, std::move(origin), now, said_);
    moveMessagesTo(outbox);
}

std::optional<Admitted> Door::receive(ConnectionId id, const message::FromGuest& received, Vacancy vacancy, Millis now,
                                      Outbox& outbox) {
    const auto check = [&](const room::Hello& hello, const std::string&) -> tl::expected<Standing, room::Reason> {
        if (vacancy == Vacancy::Taken && hello.token == token_) {
            return Standing::SeatHolder;
        }
        if (vacancy == Vacancy::Free && !hello.resume) {
            return Standing::Newcomer;
        }
        return tl::unexpected(vacancy == Vacancy::Closed || hello.resume ? room::Reason::MatchOver
                                                                         : room::Reason::Full);
    };
    // A game's message is as much out of turn here as a goodbye.
    const auto admitted =
        room::Door::receive(id, room::roomMessageIn(received).value_or(room::Bye()), check, now, said_);
    moveMessagesTo(outbox);
    if (!admitted) {
        return std::nullopt;
    }
    token_ = admitted->hello.token;
    return trivia::Admitted{admitted->hello.nickname, admitted->roundTrip};
}

void Door::turnAway(ConnectionId id, message::Reason reason, Outbox& outbox) {
    room::Door::turnAway(id, reason, said_);
    moveMessagesTo(outbox);
}

void Door::advance(Millis now, Outbox& outbox) {
    room::Door::advance(now, said_);
    moveMessagesTo(outbox);
}

void Door::moveMessagesTo(Outbox& outbox) {
    for (const room::Outgoing& said : std::exchange(said_, {})) {
        outbox.push_back(fromTheRoom(said));
    }
}

} // namespace triada::trivia
