#include "core/trivia/match/carriage.h"
#include "core/trivia/match/match.h"

namespace triada::trivia {
namespace {

Who opposite(Who who) {
    return who == Who::You ? Who::Rival : Who::You;
}

// Turns what the host sees into what the guest sees.
void swapSides(MatchView& view) {
    if (view.outcome && view.outcome->first) {
        view.outcome->first->by = opposite(view.outcome->first->by);
    }
    if (view.outcome && view.outcome->scorer) {
        view.outcome->scorer = opposite(*view.outcome->scorer);
    }
    if (view.ending == Ending::YouLeft) {
        view.ending = Ending::RivalLeft;
    } else if (view.ending == Ending::RivalLeft) {
        view.ending = Ending::YouLeft;
    }
}

} // namespace

Reply replyIn(const FirstAnswer& first) {
    return first.parts.value_or(first.choice ? Reply(*first.choice) : Reply(first.text));
}

Judgement judgementOf(const FirstAnswer& first) {
    return first.judgement.value_or(first.right ? Judgement{Verdict::Right, 1} : Judgement{Verdict::Wrong});
}

Solution solutionIn(const Outcome& outcome) {
    const Reply whole = outcome.solutionChoice ? Reply(*outcome.solutionChoice) : Reply(outcome.solution);
    return {outcome.solutionParts.value_or(whole), outcome.solution, outcome.explanation};
}

MatchView Match::view(Seat seat, Millis now) const {
    MatchView view{.match = number_,
                   .phase = phase_,
                   .timeLeft = timeLeft(now),
                   .title = title_,
                   .you = at(seat).player,
                   .asked = asked_,
                   .total = total(),
                   .outcome = outcome_,
                   .ending = ending_,
                   .rematch = rematchFor(seat),
                   .unanswered = unanswered_};
    if (guest_ != Presence::Nobody) {
        view.rival = at(rivalOf(seat)).player;
    }
    if (round_ && phase_ != Phase::Paused) {
        view.question = round_->shown();
        if (const auto& attempt = at(seat).attempt) {
            view.yourReply = attempt->reply;
        }
    }
    if (seat == Seat::Guest) {
        swapSides(view);
        view.features = {richQuestions};
    } else {
        view.leftOut = deck_.setAside();
        view.features = guestFeatures_;
    }
    return view;
}

Millis Match::timeLeft(Millis now) const {
    const bool paused = phase_ == Phase::Paused;
    switch (paused ? pausedPhase_ : phase_) {
    case Phase::Starting:
    case Phase::Open:
    case Phase::Interrupted:
        return timeUntil(*deadline_, paused ? pausedAt_ : now);
    case Phase::Frozen:
    case Phase::Revealed:
        return round_->shown().duration - closedAfter_;
    default:
        return {};
    }
}

Rematch Match::rematchFor(Seat seat) const {
    if (phase_ != Phase::Ended || (mode_ == Mode::Duel && guest_ != Presence::Present)) {
        return Rematch::Unavailable;
    }
    if (at(seat).wantsRematch) {
        return Rematch::YouAsked;
    }
    return at(rivalOf(seat)).wantsRematch ? Rematch::RivalAsked : Rematch::Available;
}

} // namespace triada::trivia
