#include "core/trivia/quiz/view.h"

#include "core/trivia/quiz/standings.h"

namespace triada::quiz {
namespace {

Phase phaseOf(const Quiz& quiz, const Player& player, Millis now) {
    const Record& record = quiz.record();
    if (player.removed) {
        return Phase::Removed;
    }
    if (record.stage() == Stage::Ended) {
        return Phase::Ended;
    }
    if (player.place < player.firstPlace) {
        return Phase::Waiting;
    }
    if (player.place == record.questionCount()) {
        return Phase::Finished;
    }
    if (player.open) {
        const auto countdown = quiz.countdown(player.id, now);
        return record.together() && countdown && countdown->left == Millis(0) ? Phase::Closed : Phase::Asked;
    }
    const bool hidden = record.together() ? record.stage() == Stage::Asking : record.settings().test;
    return hidden ? Phase::Closed : Phase::Revealed;
}

Result resultOf(const Record& record, const Player& player, QuestionId question) {
    Result result{.question = question,
                  .solution = record.dealt(question).solution(),
                  .points = record.pointsFor(player, question),
                  .counts = record.counts(player, question)};
    if (const Answer* answer = player.answerTo(question)) {
        result.reply = answer->reply;
        result.judgement = answer->judgement;
    }
    return result;
}

} // namespace

PlayerView viewOf(const Quiz& quiz, PlayerId id, Millis now) {
    const Record& record = quiz.record();
    const Player& player = record.player(id);
    const bool test = record.settings().test;
    PlayerView view{.phase = phaseOf(quiz, player, now), .total = record.questionCount()};
    if (view.phase == Phase::Removed) {
        return view;
    }
    view.paused = quiz.paused();
    view.number = std::min(player.place + 1, view.total);
    if (view.phase != Phase::Ended) {
        view.upcoming =
            record.together() ? record.upcoming() : record.questionAt(player, record.placeAfter(player, player.place));
    }
    if (view.phase == Phase::Asked || view.phase == Phase::Closed || view.phase == Phase::Revealed) {
        view.question = record.questionAt(player, player.place);
        if (const Answer* answer = player.answerTo(*view.question)) {
            view.reply = answer->reply;
        }
    }
    if (view.phase == Phase::Asked) {
        view.countdown = quiz.countdown(id, now);
    }
    if (view.phase == Phase::Revealed) {
        view.result = resultOf(record, player, *view.question);
    }
    if (!test || view.phase == Phase::Ended) {
        view.score = player.score;
    }
    if (!test && (view.phase == Phase::Ended || (view.phase == Phase::Revealed && record.together()))) {
        view.rank = rankOf(record, id);
    }
    if (record.settings().teams > 0) {
        view.team = player.team;
    }
    return view;
}

std::vector<Result> mistakesOf(const Record& record, PlayerId id) {
    const Player& player = record.player(id);
    const bool finished = player.place == record.questionCount() && !record.settings().test;
    std::vector<Result> mistakes;
    if (player.removed || (!finished && record.stage() != Stage::Ended)) {
        return mistakes;
    }
    for (const QuestionId question : record.askedOf(player)) {
        if (!player.gotRight(question)) {
            mistakes.push_back(resultOf(record, player, question));
        }
    }
    return mistakes;
}

} // namespace triada::quiz
