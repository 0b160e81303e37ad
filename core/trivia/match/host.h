#pragma once

#include "core/room/room.h"
#include "core/trivia/match/door.h"
#include "core/trivia/match/heartbeat.h"
#include "core/trivia/match/match.h"
#include "core/trivia/match/messages.h"

#include <optional>
#include <string>

namespace triada::trivia {

struct Invitation {
    std::string code; // Empty for none.
    Seed nonces = 0;  // Not the match's seed: guests see what is drawn from this one.
};

// A match in a room whose one seat is the guest's, without sockets or a clock. With no invitation it is solo play.
// After any call, flush() gives what must be sent.
class Host {
public:
    Host(MatchSetup setup, const std::optional<Invitation>& invitation, Millis now);

    // For the host's own player.
    [[nodiscard]] Match& match() { return match_; }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] Vacancy vacancy() const;

    void connected(ConnectionId id, std::string origin, Millis now);
    void receive(ConnectionId id, const message::FromGuest& received, Millis now);
    void disconnected(ConnectionId id, Millis now);
    // For a peer whose bytes could not be accepted.
    void expel(ConnectionId id, message::Reason reason, Millis now);
    void quit(Millis now);

    [[nodiscard]] Deadline nextDeadline() const;
    void advance(Millis now);
    [[nodiscard]] Outbox flush(Millis now);

private:
    // What the guest has been sent on its present connection.
    struct Sent {
        Revision revision = 0;
        RoundId picturesOf = 0;
    };

    void play(const message::FromGuest& received, Millis now);
    void welcome(const room::Seated& seated, Millis now);
    void followRoom(Millis now);
    void send(message::FromHost sent);
    void sendChanges(Millis now);
    void sendPictures(ShownQuestion question, Millis now);

    Match match_;
    room::Room room_;
    room::SeatId guest_{};
    Sent sent_;
    Outbox outbox_;
};

} // namespace triada::trivia
