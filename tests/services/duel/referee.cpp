#include "tests/services/duel/referee.h"

namespace triada::testing {
namespace {

// Who gave the first answer, as an index by Side.
std::optional<int> firstOf(const trivia::Outcome& outcome, Side viewer) {
    if (!outcome.first) {
        return std::nullopt;
    }
    return (outcome.first->by == trivia::Who::You) == (viewer == Side::Host) ? 0 : 1;
}

} // namespace

void Referee::require(bool condition, const char* complaint) {
    if (!condition && complaint_.empty()) {
        complaint_ = complaint;
    }
}

void Referee::sawAnswer(Side side, trivia::RoundId round, bool right, Millis reaction) {
    auto& answer = records_[round].answers[static_cast<int>(side)];
    require(!answer, "a player answered twice");
    answer = Given{right, reaction};
}

void Referee::sawView(Side side, const trivia::MatchView& view, int cuts) {
    if (side == Side::Host) {
        followHost(view, cuts);
    }
    if (view.question) {
        require(records_[view.question->round].question == *view.question, "the screens show different questions");
    }
    Scores shown{view.you.score, view.rival ? view.rival->score : 0};
    if (side == Side::Guest) {
        std::swap(shown[0], shown[1]);
    }
    if (view.outcome) {
        const Record& record = records_[view.outcome->round];
        require(record.scoresAfter == shown, "a screen shows the wrong scores");
        require(record.first == firstOf(*view.outcome, side), "the screens disagree on who was first");
    } else {
        require(shown == Scores{}, "there are points before any question was judged");
    }
}

void Referee::followHost(const trivia::MatchView& view, int cuts) {
    if (view.match != lastHostView_.match) {
        scores_ = {};
    }
    if (view.outcome && view.outcome != lastHostView_.outcome) {
        Record& record = records_[view.outcome->round];
        require(!record.scoresAfter, "a question was judged twice");
        record.first = firstOf(*view.outcome, Side::Host);
        judge(record, record.cutsAtOpening == cuts && view.phase == trivia::Phase::Revealed);
    }
    const auto& before = lastHostView_.question;
    if (before && !view.question && !records_[before->round].scoresAfter) {
        require(cuts > 0 || view.ending, "a question was dropped for no reason");
    }
    if (view.question && (!before || before->round != view.question->round)) {
        require(!before || records_[before->round].scoresAfter, "a question gave way to the next unjudged");
        require(records_.empty() || records_.rbegin()->second.question.text != view.question->text,
                "a question came again at once");
        records_[view.question->round] = {*view.question, cuts};
    }
    lastHostView_ = view;
}

void Referee::judge(Record& record, bool undisturbed) {
    ++judged_;
    if (!record.first) {
        const auto& [host, guest] = record.answers;
        const bool guestInTime = guest && guest->reaction + margin_ < record.question.duration;
        require(!host && !(undisturbed && guestInTime), "an answer was lost");
    } else if (const auto& first = record.answers[*record.first]) {
        ++scores_[first->right ? *record.first : 1 - *record.first];
        const auto& second = record.answers[1 - *record.first];
        require(!undisturbed || !second || first->reaction <= second->reaction + margin_, "the slower answer counted");
    } else {
        require(false, "an answer counted that nobody gave");
    }
    record.scoresAfter = scores_;
}

void Referee::sawFinalViews(const trivia::MatchView& host, const trivia::MatchView& guest) {
    require(host.ending && guest.ending && host.match == guest.match, "the match did not end on both screens");
    require(host.you == guest.rival && guest.you == host.rival, "the final scores disagree");
    require(host.you.score == scores_[0] && guest.you.score == scores_[1], "the final scores are wrong");
}

} // namespace triada::testing
