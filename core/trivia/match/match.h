#pragma once

#include "core/room/heartbeat.h"
#include "core/trivia/match/deck.h"
#include "core/trivia/match/round.h"
#include "core/trivia/match/setup.h"
#include "core/trivia/match/timing.h"
#include "core/trivia/match/view.h"

#include <array>
#include <optional>
#include <string>

namespace triada::trivia {

enum class Mode { Solo, Duel };
enum class Seat { Host, Guest };
enum class Presence { Nobody, Present, Away, Gone };

[[nodiscard]] constexpr Seat rivalOf(Seat seat) {
    return seat == Seat::Host ? Seat::Guest : Seat::Host;
}

using room::Revision;

// The rules of trivia, alone or in a duel. A command that does not apply at the time does nothing.
class Match {
public:
    Match(MatchSetup setup, Mode mode, Millis now);

    [[nodiscard]] MatchView view(Seat seat, Millis now) const;
    [[nodiscard]] Revision revision() const { return revision_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] Presence guestPresence() const { return guest_; }
    [[nodiscard]] const std::vector<std::string>& guestFeatures() const { return guestFeatures_; }
    // Known from the countdown or the reveal before it, so that its pictures can travel ahead.
    [[nodiscard]] const std::optional<Round>& upcoming() const { return upcoming_; }

    [[nodiscard]] Deadline nextDeadline() const;
    void advance(Millis now);

    // The claim is the guest's own measure of its reaction time.
    Receipt answer(Seat seat, RoundId round, const Reply& reply, Millis now, std::optional<Millis> claim = {});
    void setPaused(bool paused, Millis now);
    void leave(Seat seat, Millis now);
    void askRematch(Seat seat, Millis now);

    // While the seat is free: sets aside the questions that such a guest cannot be sent. False if that is all of them.
    bool prepareFor(const std::vector<std::string>& guestFeatures);
    // A new guest, or the absent one, who keeps its name.
    void guestArrived(const std::string& nickname, Millis now);
    // The guest has received all that was sent up to a revision.
    void guestConfirmed(Revision seen, Millis roundTrip, Millis now);
    void guestLost(Millis now);
    // For good. The ending is as the host sees it.
    void guestGone(Ending ending, Millis now);

    [[nodiscard]] bool isConsistent() const;

private:
    struct Attempt {
        Reply reply;
        Millis reaction;
    };
    struct Contestant {
        Player player;
        std::optional<Attempt> attempt;
        bool wantsRematch = false;
    };

    [[nodiscard]] Contestant& at(Seat seat) { return seats_[static_cast<int>(seat)]; }
    [[nodiscard]] const Contestant& at(Seat seat) const { return seats_[static_cast<int>(seat)]; }
    [[nodiscard]] bool guestKeepsUp() const { return mode_ == Mode::Solo || seen_ >= mustSee_; }
    [[nodiscard]] std::optional<int> total() const;
    [[nodiscard]] Millis timeLeft(Millis now) const;
    [[nodiscard]] Rematch rematchFor(Seat seat) const;
    [[nodiscard]] std::optional<Seat> quickest();

    void enter(Phase phase, Deadline deadline = {});
    void deal();
    void start(Millis now);
    void open(Millis now);
    void freeze(Millis reaction, Millis now);
    void reveal(Millis now);
    void breakOff(Millis now);
    void end(Ending ending, Millis now);
    [[nodiscard]] bool freeUnusedSeat();

    Mode mode_;
    std::string title_;
    int timePercent_;
    std::optional<int> length_;
    bool returnsUnanswered_;
    Random random_;
    Deck deck_;
    std::array<Contestant, 2> seats_;

    int number_ = 1;
    int asked_ = 0;
    RoundId lastDealt_ = 0;
    std::optional<Round> round_;
    std::optional<Round> upcoming_;
    std::optional<Outcome> outcome_; // This and the ending are as the host sees them.
    std::optional<Ending> ending_;
    std::string unanswered_;

    Phase phase_ = Phase::Waiting;
    Phase pausedPhase_ = Phase::Open;
    Deadline deadline_;
    Millis openedAt_{};
    Millis pausedAt_{};
    Millis closedAfter_{}; // From the opening.

    Presence guest_ = Presence::Nobody;
    std::vector<std::string> guestFeatures_;
    Millis roundTrip_{};
    Millis allowance_{}; // The round trip at the opening, so that it cannot be stretched with the question in sight.
    Revision revision_ = 0;
    Revision seen_ = 0;
    Revision mustSee_ = 0; // Play does not move on until the guest has seen this.
};

} // namespace triada::trivia
