#include "core/trivia/match/round.h"

#include "core/trivia/match/question_key.h"

#include <utility>

namespace triada::trivia {
namespace {

std::optional<int> choiceIn(const Reply& reply) {
    const auto* choice = std::get_if<int>(&reply);
    return choice != nullptr ? std::optional(*choice) : std::nullopt;
}

} // namespace

Round::Round(RoundId id, QuestionPtr question, int timePercent, Random& random)
    : key_(keyOf(*question)), dealt_(std::move(question), random), shown_(dealt_.shown()) {
    shown_.round = id;
    shown_.duration = std::chrono::ceil<std::chrono::seconds>(shown_.duration * timePercent / 100);
}

FirstAnswer Round::judge(const Reply& reply) const {
    return {.text = summaryOf(reply, shown_),
            .choice = choiceIn(reply),
            .right = dealt_.judge(reply).verdict == Verdict::Right};
}

Outcome Round::outcome() const {
    Solution solution = dealt_.solution();
    return {.round = shown_.round,
            .key = key_,
            .question = shown_.text,
            .category = shown_.category,
            .solution = std::move(solution.text),
            .solutionChoice = choiceIn(solution.reply),
            .explanation = std::move(solution.explanation)};
}

} // namespace triada::trivia
