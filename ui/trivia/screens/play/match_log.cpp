#include "ui/trivia/screens/play/match_log.h"

#include <utility>

namespace triada::trivia {
namespace {

GameResult::Ending storedAs(Standing standing) {
    switch (standing) {
    case Standing::Won:
        return GameResult::Ending::Won;
    case Standing::Lost:
        return GameResult::Ending::Lost;
    case Standing::Drawn:
        return GameResult::Ending::Drawn;
    case Standing::Undecided:
        break;
    }
    return GameResult::Ending::Finished;
}

} // namespace

MatchLog::MatchLog(const Context& context, Sitting sitting) : context_(context), sitting_(std::move(sitting)) {}

Tally::News MatchLog::follow(const MatchView& view) {
    if (view.match != current_.match) {
        current_ = {.match = view.match, .startedAt = context_.clock.now()};
    }
    const Tally::News news = current_.tally.follow(view);
    if (news.judged && showingIn(*view.outcome) != Showing::Outpaced) {
        context_.store.addAnswer({sitting_.nickname, QString::fromStdString(view.outcome->key),
                                  QString::fromStdString(view.outcome->category),
                                  showingIn(*view.outcome) == Showing::Right, context_.clock.dateTime()});
    }
    if ((news.judged || news.ended) && (tally().judged() > 0 || tally().forfeited())) {
        keepResult(view);
    }
    return news;
}

// After every question: the program may be killed, and a guest who has left may still hear of a last answer.
void MatchLog::keepResult(const MatchView& view) {
    const GameResult result{.game = Game::Trivia,
                            .nickname = sitting_.nickname,
                            .variant = variantOf(sitting_.kind),
                            .ending = storedAs(tally().standing()),
                            .time = context_.clock.dateTime(),
                            .duration = context_.clock.now() - current_.startedAt,
                            .score = view.you.score,
                            .moves = tally().judged()};
    if (context_.store.revise(current_.kept, result)) {
        current_.kept = result;
    }
}

QString variantOf(Sitting::Kind kind) {
    switch (kind) {
    case Sitting::Kind::Review:
        return "review";
    case Sitting::Kind::Duel:
        return "duel";
    case Sitting::Kind::Solo:
        break;
    }
    return "solo";
}

} // namespace triada::trivia
