#include "core/trivia/match/guest.h"

#include "core/common/overloaded.h"
#include "core/trivia/match/round.h"

#include <utility>

namespace triada::trivia {
namespace {

bool fitsQuestion(const MatchView& view) {
    const ShownQuestion& question = *view.question;
    if (!isWellFormed(question)) {
        return false;
    }
    if (view.timeLeft > question.duration || (view.yourReply && !isReadable(*view.yourReply, question))) {
        return false;
    }
    const bool judged = view.outcome && view.outcome->round == question.round;
    if (!judged || view.phase != Phase::Revealed) {
        return !judged && view.phase != Phase::Revealed;
    }
    // A text is only shown, so it need not be one that this program would have taken.
    const auto fits = [&](const Reply& reply) {
        return std::holds_alternative<std::string>(reply) ? question.choices.empty() && question.gaps.empty()
                                                          : isReadable(reply, question);
    };
    return fits(solutionIn(*view.outcome).reply) && (!view.outcome->first || fits(replyIn(*view.outcome->first)));
}

// Whether a screen can rely on the view as it would on one made here.
bool isCoherent(const MatchView& view) {
    if (!view.rival || view.ending.has_value() != (view.phase == Phase::Ended)) {
        return false;
    }
    switch (view.phase) {
    case Phase::Starting:
    case Phase::Ended:
        return !view.question;
    case Phase::Open:
    case Phase::Frozen:
    case Phase::Revealed:
        return view.question && fitsQuestion(view);
    default:
        return false;
    }
}

Ending endingAfter(message::Reason reason) {
    switch (reason) {
    case message::Reason::Leaving:
        return Ending::RivalLeft;
    case message::Reason::Garbled:
    case message::Reason::TooLarge:
    case message::Reason::Flooding:
        return Ending::Garbled;
    default:
        return Ending::ConnectionLost;
    }
}

} // namespace

Guest::Guest(message::Hello hello, Millis now) : visit_(std::move(hello), now) {
    view_.you.name = visit_.nickname();
}

MatchView Guest::view(Millis now) const {
    MatchView view = view_;
    if (!visit_.everSeated()) {
        return view;
    }
    view.ending = ending();
    view.rematch = rematch();
    if (view.ending || !visit_.seated()) {
        view.phase = view.ending ? Phase::Ended : Phase::Interrupted;
        view.timeLeft = view.ending ? Millis(0) : timeUntil(visit_.givesUpAt(), now);
        view.question.reset();
        view.yourReply.reset();
    } else if (answer_) {
        view.yourReply = answer_->reply;
        if (view.phase == Phase::Open) {
            view.phase = Phase::Frozen;
            view.timeLeft = view.question->duration - answer_->reaction;
        }
    } else if (view.phase == Phase::Starting || view.phase == Phase::Open) {
        view.timeLeft = timeUntil(viewAt_ + view.timeLeft, now);
    }
    return view;
}

std::optional<Ending> Guest::ending() const {
    if (view_.ending) {
        return view_.ending;
    }
    if (left_) {
        return Ending::YouLeft;
    }
    return visit_.end() ? std::optional(endingAfter(*visit_.end())) : std::nullopt;
}

Rematch Guest::rematch() const {
    if (!visit_.seated() || !ending()) {
        return Rematch::Unavailable;
    }
    if (askedRematch_) {
        return Rematch::YouAsked;
    }
    return view_.ending ? view_.rematch : Rematch::Available;
}

Receipt Guest::answer(RoundId round, const Reply& reply, Millis now) {
    const MatchView shown = view(now);
    if (shown.phase != Phase::Open || shown.question->round != round || shown.timeLeft == Millis(0)) {
        return Receipt::TooLate;
    }
    if (!isReadable(reply, *shown.question)) {
        return Receipt::Unreadable;
    }
    answer_ = message::Answer{round, reply, std::min(now - shownAt_, shown.question->duration)};
    visit_.say(*answer_);
    return Receipt::Taken;
}

void Guest::leave(Millis now) {
    if (!visit_.everSeated()) {
        hangUp(message::Reason::Leaving, now);
    } else if (!ending()) {
        left_ = true;
        if (visit_.seated()) {
            visit_.say(message::Leave{view_.match});
        }
    }
}

void Guest::askRematch() {
    if (rematch() == Rematch::Available || rematch() == Rematch::RivalAsked) {
        askedRematch_ = true;
        visit_.say(message::AskRematch{view_.match});
    }
}

void Guest::receive(const message::FromHost& received, Millis now) {
    if (!visit_.hears(now)) {
        return;
    }
    std::visit(Overloaded{
                   [&](const message::Ping& ping) { visit_.say(message::Pong{ping.nonce}); },
                   [&](const message::PicturePart& part) { collect(part, now); },
                   [&](const MatchView& view) { show(view, now); },
                   [&](const message::Bye& bye) { hangUp(bye.reason, now); },
               },
               received);
}

void Guest::show(MatchView view, Millis now) {
    if (!isCoherent(view)) {
        hangUp(message::Reason::Garbled, now);
        return;
    }
    if (view.question) {
        view.question->number.digitsOnly = !hasRichQuestions(view.features);
    }
    if (view.question && view_.question && view.question->round == view_.question->round) {
        swapPictures(*view.question, swapPictures(*view_.question));
    } else {
        answer_.reset();
        shownAt_ = now;
        if (view.question && view.question->round == arriving_.round) {
            const std::vector<std::string> encoded = std::exchange(arriving_, {}).bySlot;
            swapPictures(*view.question, std::vector<Picture>(encoded.begin(), encoded.end()));
        }
    }
    if (view.match != view_.match) {
        left_ = askedRematch_ = false;
    }
    if (!visit_.seated() && left_) {
        visit_.say(message::Leave{view.match});
    }
    if (!visit_.seated() && askedRematch_) {
        visit_.say(message::AskRematch{view.match});
    }
    // Until a question has been asked the host keeps no seat, and the guest comes back as a newcomer.
    if (view.asked > 0) {
        visit_.insistOnSeat(true);
    }
    visit_.sitDown();
    view_ = std::move(view);
    viewAt_ = now;
}

void Guest::collect(const message::PicturePart& part, Millis now) {
    if (part.round != arriving_.round) {
        arriving_ = {part.round};
    }
    arriving_.bySlot.resize(mostPictures);
    arriving_.bytes += part.bytes.size();
    if (part.slot < 0 || part.slot >= mostPictures || arriving_.bytes > mostPictureParts * picturePartBytes ||
        arriving_.bySlot[part.slot].size() + part.bytes.size() > maxPictureBytes) {
        hangUp(message::Reason::TooLarge, now);
        return;
    }
    arriving_.bySlot[part.slot] += part.bytes;
}

void Guest::disconnected(Millis now) {
    visit_.disconnected(now);
}

void Guest::hangUp(message::Reason reason, Millis now) {
    visit_.hangUp(reason, now);
}

Deadline Guest::nextDeadline() const {
    return visit_.nextDeadline();
}

void Guest::advance(Millis now) {
    if (!visit_.connected()) {
        arriving_ = {}; // The host sends a picture that was cut short again from its start.
    }
    visit_.advance(now);
}

std::vector<message::FromGuest> Guest::flush() {
    return visit_.flush();
}

} // namespace triada::trivia
