#pragma once

#include "core/room/visit.h"
#include "core/trivia/match/messages.h"
#include "core/trivia/match/timing.h"
#include "core/trivia/match/view.h"

#include <optional>
#include <string>
#include <vector>

namespace triada::trivia {

// The guest's side of a duel, without sockets or a clock. After any call, flush() gives what must be sent:
// a Hello opens a new connection, and a Bye closes it.
class Guest {
public:
    Guest(message::Hello hello, Millis now);

    [[nodiscard]] MatchView view(Millis now) const;
    // Why it never got a seat.
    [[nodiscard]] std::optional<message::Reason> refusal() const { return visit_.refusal(); }

    Receipt answer(RoundId round, const Reply& reply, Millis now);
    void leave(Millis now);
    void askRematch();

    void receive(const message::FromHost& received, Millis now);
    void disconnected(Millis now);
    // Says goodbye: Silent is followed by a new try, and any other reason is final.
    void hangUp(message::Reason reason, Millis now);

    [[nodiscard]] Deadline nextDeadline() const;
    void advance(Millis now);
    [[nodiscard]] std::vector<message::FromGuest> flush();

private:
    struct ArrivingPictures {
        RoundId round = 0;
        std::vector<std::string> bySlot;
        std::size_t bytes = 0;
    };

    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] Rematch rematch() const;

    void show(MatchView view, Millis now);
    void collect(const message::PicturePart& part, Millis now);

    room::Visit<message::FromGuest> visit_;
    MatchView view_; // As the host last sent it.
    Millis viewAt_{};
    Millis shownAt_{};
    ArrivingPictures arriving_;

    // What the player has done that the host may not have heard yet.
    std::optional<message::Answer> answer_;
    bool left_ = false;
    bool askedRematch_ = false;
};

} // namespace triada::trivia
