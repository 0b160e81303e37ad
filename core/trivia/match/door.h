#pragma once

#include "core/room/door.h"
#include "core/trivia/match/messages.h"
#include "core/trivia/match/timing.h"

#include <optional>
#include <string>
#include <utility>

namespace triada::trivia {

struct Admitted {
    std::string nickname;
    Millis roundTrip;
};

// A room's door as release 1 offered it, for one seat. It is kept for programs written then: a Host has a whole room.
class Door : private room::Door {
public:
    static constexpr int mostCallers = room::Limits().callers;
    using room::Door::forget;
    using room::Door::mostWrongCodes;
    using room::Door::nextDeadline;
    using room::Door::wrongCodeMemory;

    Door(std::string code, Seed nonces) : room::Door(std::move(code), nonces) {}

    void arrive(ConnectionId id, std::string origin, Millis now, Outbox& outbox);
    [[nodiscard]] std::optional<trivia::Admitted> receive(ConnectionId id, const message::FromGuest& received,
                                                          Vacancy vacancy, Millis now, Outbox& outbox);
    void turnAway(ConnectionId id, message::Reason reason, Outbox& outbox);
    void advance(Millis now, Outbox& outbox);

private:
    void moveMessagesTo(Outbox& outbox);

    std::string token_; // Of the last guest admitted.
    room::Outbox said_;
};

} // namespace triada::trivia
