#include "core/trivia/match/tally.h"

#include <algorithm>

namespace triada::trivia {

Showing showingIn(const Outcome& outcome) {
    if (outcome.first && outcome.first->by == Who::Rival) {
        return Showing::Outpaced;
    }
    return outcome.first && outcome.first->right ? Showing::Right : Showing::Missed;
}

Tally::News Tally::follow(const MatchView& view) {
    const News news{.judged = view.outcome && view.outcome->round != lastJudged_,
                    .ended = view.ending && view.ending != ending_};
    if (view.question) {
        lastAsked_ = view.question->round;
    }
    if (news.judged) {
        count(view);
    }
    ending_ = view.ending;
    if (view.rival) {
        decide(view);
    }
    return news;
}

void Tally::count(const MatchView& view) {
    const Outcome& outcome = *view.outcome;
    lastJudged_ = outcome.round;
    ++judged_;
    if (showingIn(outcome) == Showing::Right) {
        bestStreak_ = std::max(bestStreak_, ++streak_);
        return;
    }
    streak_ = 0;
    const bool onScreen = view.question && view.question->round == outcome.round;
    std::erase_if(missed_, [&](const MissedQuestion& earlier) { return earlier.outcome.key == outcome.key; });
    missed_.push_back({outcome, onScreen ? view.question->picture : Picture()});
    if (std::ssize(missed_) > mostMissed) {
        missed_.erase(missed_.begin());
    }
}

void Tally::decide(const MatchView& view) {
    const bool playedOut = view.asked > 0 && view.asked == view.total &&
                           (lastJudged_ == lastAsked_ || view.ending == Ending::OutOfQuestions);
    const bool somebodyLeft = view.ending == Ending::YouLeft || view.ending == Ending::RivalLeft;
    forfeited_ = view.total && view.asked > 0 && !playedOut && somebodyLeft;
    if (forfeited_) {
        standing_ = view.ending == Ending::YouLeft ? Standing::Lost : Standing::Won;
    } else if (!playedOut && judged_ < shortestDecisive) {
        standing_ = Standing::Undecided;
    } else if (view.you.score == view.rival->score) {
        standing_ = Standing::Drawn;
    } else {
        standing_ = view.you.score > view.rival->score ? Standing::Won : Standing::Lost;
    }
}

} // namespace triada::trivia
