#include "core/trivia/match/match.h"

#include "core/common/nickname.h"
#include "core/trivia/match/carriage.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace triada::trivia {
namespace {

Who asHostSees(Seat seat) {
    return seat == Seat::Host ? Who::You : Who::Rival;
}

} // namespace

Match::Match(MatchSetup setup, Mode mode, Millis now)
    : mode_(mode),
      title_(std::move(setup.title)),
      timePercent_(mode == Mode::Solo ? setup.timePercent : 100),
      length_(setup.length),
      returnsUnanswered_(setup.returnsUnanswered),
      random_(setup.seed),
      deck_(std::move(setup.questions), setup.order, std::move(setup.opening)) {
    at(Seat::Host).player.name = std::move(setup.nickname);
    if (mode_ == Mode::Solo) {
        start(now);
    }
}

Deadline Match::nextDeadline() const {
    const bool running = guest_ == Presence::Away || (phase_ != Phase::Paused && guestKeepsUp());
    return running ? deadline_ : std::nullopt;
}

void Match::advance(Millis now) {
    if (!isDue(nextDeadline(), now)) {
        return;
    }
    if (guest_ == Presence::Away) {
        guestGone(Ending::ConnectionLost, now);
    } else if (phase_ == Phase::Open) {
        freeze(round_->shown().duration, now);
    } else if (phase_ == Phase::Frozen) {
        reveal(now);
    } else {
        open(now);
    }
}

Receipt Match::answer(Seat seat, RoundId round, const Reply& reply, Millis now, std::optional<Millis> claim) {
    const bool taking = phase_ == Phase::Open || (phase_ == Phase::Frozen && seat == Seat::Guest);
    if (!taking || round != round_->shown().round) {
        return Receipt::TooLate;
    }
    const Millis elapsed = now - openedAt_;
    const Millis reaction = std::clamp(claim.value_or(elapsed), timeUntil(elapsed, allowance_), elapsed);
    if (reaction >= round_->shown().duration) {
        return Receipt::TooLate;
    }
    if (!isReadable(reply, round_->shown())) {
        return Receipt::Unreadable;
    }
    at(seat).attempt = Attempt{reply, reaction};
    if (seat == Seat::Host) {
        freeze(reaction, now);
    } else {
        reveal(now); // Any answer that the host has yet to give would be slower.
    }
    return Receipt::Taken;
}

void Match::setPaused(bool paused, Millis now) {
    if (paused && mode_ == Mode::Solo && (phase_ == Phase::Open || phase_ == Phase::Revealed)) {
        pausedPhase_ = phase_;
        pausedAt_ = now;
        enter(Phase::Paused, deadline_);
    } else if (!paused && phase_ == Phase::Paused) {
        openedAt_ += now - pausedAt_;
        enter(pausedPhase_, *deadline_ + (now - pausedAt_));
    }
}

void Match::leave(Seat seat, Millis now) {
    end(seat == Seat::Host ? Ending::YouLeft : Ending::RivalLeft, now);
}

void Match::askRematch(Seat seat, Millis now) {
    const Rematch state = rematchFor(seat);
    if (state == Rematch::Unavailable || state == Rematch::YouAsked) {
        return;
    }
    if (mode_ == Mode::Duel && state == Rematch::Available) {
        at(seat).wantsRematch = true;
        ++revision_;
        return;
    }
    for (Contestant& contestant : seats_) {
        contestant = {.player = {.name = contestant.player.name}};
    }
    ++number_;
    asked_ = 0;
    outcome_.reset();
    ending_.reset();
    unanswered_.clear();
    if (deck_.total()) {
        upcoming_.reset();
    }
    deck_.restart();
    start(now);
}

bool Match::prepareFor(const std::vector<std::string>& guestFeatures) {
    if (phase_ == Phase::Waiting) {
        guestFeatures_ = guestFeatures;
        if (deck_.keepOnly(hasRichQuestions(guestFeatures) ? fitsInADuel : suitsRelease1)) {
            upcoming_.reset();
        }
    }
    return deck_.size() > 0 || deck_.setAside() == 0;
}

void Match::guestArrived(const std::string& nickname, Millis now) {
    if (phase_ == Phase::Waiting) {
        const bool namesake = Nickname(nickname).looksLike(Nickname(at(Seat::Host).player.name));
        at(Seat::Guest).player.name = namesake ? nickname + " (2)" : nickname;
    } else if (guest_ != Presence::Away) {
        return;
    }
    guest_ = Presence::Present;
    if (phase_ == Phase::Ended) {
        enter(Phase::Ended);
    } else {
        start(now);
    }
}

void Match::guestConfirmed(Revision seen, Millis roundTrip, Millis now) {
    seen_ = seen;
    roundTrip_ = roundTrip;
    if (phase_ == Phase::Frozen && seen_ == revision_) {
        reveal(now); // The guest's screen is frozen, and whatever it sent before has arrived.
    }
}

void Match::guestLost(Millis now) {
    if (guest_ != Presence::Present || freeUnusedSeat()) {
        return;
    }
    breakOff(now);
    guest_ = Presence::Away;
    enter(phase_ == Phase::Ended ? Phase::Ended : Phase::Interrupted, now + seatHoldTime);
}

void Match::guestGone(Ending ending, Millis now) {
    if (guest_ == Presence::Nobody || guest_ == Presence::Gone || freeUnusedSeat()) {
        return;
    }
    end(ending, now);
    guest_ = Presence::Gone;
    enter(Phase::Ended);
}

// A guest who goes before the first question has no match to come back to.
bool Match::freeUnusedSeat() {
    if (number_ > 1 || asked_ > 0 || phase_ != Phase::Starting) {
        return false;
    }
    guest_ = Presence::Nobody;
    enter(Phase::Waiting);
    return true;
}

void Match::enter(Phase phase, Deadline deadline) {
    phase_ = phase;
    deadline_ = deadline;
    ++revision_;
    if (phase != Phase::Frozen) {
        mustSee_ = revision_;
    }
    assert(isConsistent());
}

bool Match::isConsistent() const {
    const bool asking =
        phase_ == Phase::Open || phase_ == Phase::Frozen || phase_ == Phase::Revealed || phase_ == Phase::Paused;
    const bool judged = round_ && outcome_ && outcome_->round == round_->shown().round;
    const bool revealing = (phase_ == Phase::Paused ? pausedPhase_ : phase_) == Phase::Revealed;
    const bool needsBoth = mode_ == Mode::Duel && (asking || phase_ == Phase::Starting);
    return asking == round_.has_value() && judged == revealing && ending_.has_value() == (phase_ == Phase::Ended) &&
           (!needsBoth || guest_ == Presence::Present) && (mode_ == Mode::Duel || guest_ == Presence::Nobody) &&
           at(Seat::Host).player.score + at(Seat::Guest).player.score <= asked_ && asked_ <= total().value_or(asked_);
}

std::optional<int> Match::total() const {
    return length_ ? std::min(*length_, deck_.size()) : deck_.total();
}

void Match::deal() {
    if (upcoming_ || asked_ == total()) {
        return;
    }
    if (QuestionPtr question = deck_.draw(random_)) {
        upcoming_.emplace(++lastDealt_, std::move(question), timePercent_, random_);
    }
}

void Match::start(Millis now) {
    deal();
    if (mode_ == Mode::Solo) {
        open(now);
    } else {
        enter(Phase::Starting, now + leadInTime);
    }
}

void Match::open(Millis now) {
    round_ = std::exchange(upcoming_, std::nullopt);
    if (!round_) {
        end(Ending::OutOfQuestions, now);
        return;
    }
    for (Contestant& contestant : seats_) {
        contestant.attempt.reset();
    }
    ++asked_;
    openedAt_ = now;
    allowance_ = std::min(roundTrip_, largestAllowance);
    enter(Phase::Open, now + round_->shown().duration);
}

void Match::freeze(Millis reaction, Millis now) {
    closedAfter_ = reaction;
    if (mode_ == Mode::Solo) {
        reveal(now);
    } else {
        // From then on, no claim that the allowance admits could beat or tie this reaction.
        enter(Phase::Frozen, openedAt_ + reaction + allowance_ + Millis(1));
    }
}

std::optional<Seat> Match::quickest() {
    const auto& host = at(Seat::Host).attempt;
    const auto& guest = at(Seat::Guest).attempt;
    if (!host && !guest) {
        return std::nullopt;
    }
    if (host && guest && host->reaction == guest->reaction) {
        return random_.chance(50) ? Seat::Host : Seat::Guest;
    }
    return !guest || (host && host->reaction < guest->reaction) ? Seat::Host : Seat::Guest;
}

void Match::reveal(Millis now) {
    outcome_ = round_->outcome();
    if (const auto seat = quickest()) {
        const Attempt& attempt = *at(*seat).attempt;
        FirstAnswer& first = outcome_->first.emplace(round_->judge(attempt.reply));
        first.by = asHostSees(*seat);
        first.reaction = closedAfter_ = attempt.reaction;
        if (const auto& second = at(rivalOf(*seat)).attempt) {
            first.lead = second->reaction - attempt.reaction;
        }
        if (first.right || mode_ == Mode::Duel) {
            const Seat scorer = first.right ? *seat : rivalOf(*seat);
            ++at(scorer).player.score;
            outcome_->scorer = asHostSees(scorer);
        }
    }
    deal();
    enter(Phase::Revealed, now + revealTime);
}

// Takes the question away. An answer already given counts, unless the question may never have reached the guest.
void Match::breakOff(Millis now) {
    if (phase_ == Phase::Frozen && guestKeepsUp()) {
        reveal(now);
    }
    round_.reset();
}

void Match::end(Ending ending, Millis now) {
    if (phase_ == Phase::Ended) {
        return;
    }
    if (returnsUnanswered_ && (phase_ == Phase::Paused ? pausedPhase_ : phase_) == Phase::Open) {
        unanswered_ = round_->outcome().key;
        deck_.putBack(random_);
    }
    breakOff(now);
    ending_ = ending;
    enter(Phase::Ended, guest_ == Presence::Away ? deadline_ : std::nullopt);
}

} // namespace triada::trivia
