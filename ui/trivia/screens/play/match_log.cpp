#include "ui/trivia/screens/play/match_log.h"

#include "core/trivia/text/rich_text.h"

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
    if (news.judged) {
        keepAnswer(context_, sitting_.nickname, bankOf(view), *view.outcome);
        keepLapMark(view.outcome->key, true);
    }
    if (news.ended && !view.unanswered.empty()) {
        keepLapMark(view.unanswered, false);
    }
    if ((news.judged || news.ended) && (tally().judged() > 0 || tally().forfeited())) {
        keepResult(view);
    }
    return news;
}

void MatchLog::keepLapMark(const std::string& key, bool judged) {
    if (sitting_.laps) {
        context_.store.bookmarks().keepLapMark(sitting_.nickname, sitting_.laps->mark(key, judged));
    }
}

QString MatchLog::bankOf(const MatchView& view) const {
    return sitting_.bank.isEmpty() ? QString::fromStdString(view.title) : sitting_.bank;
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
                            .moves = tally().judged(),
                            .bank = bankOf(view)};
    if (context_.store.revise(current_.kept, result)) {
        current_.kept = result;
    }
}

void keepAnswer(const Context& context, const QString& nickname, const QString& bank, const Outcome& outcome) {
    if (showingIn(outcome) != Showing::Outpaced) {
        context.store.addAnswer(
            {.nickname = nickname,
             .questionKey = QString::fromStdString(outcome.key),
             .category = QString::fromStdString(outcome.category),
             .right = showingIn(outcome) == Showing::Right,
             .time = context.clock.dateTime(),
             .bank = bank,
             .question = QString::fromStdString(plainOf(outcome.question)),
             .given = outcome.first ? QString::fromStdString(plainOf(outcome.first->text)) : QString()});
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
