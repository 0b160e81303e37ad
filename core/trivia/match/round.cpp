#include "core/trivia/match/round.h"

#include "core/trivia/match/question_key.h"

#include <utility>

namespace triada::trivia {
namespace {

std::optional<int> choiceIn(const Reply& reply) {
    const auto* choice = std::get_if<int>(&reply);
    return choice != nullptr ? std::optional(*choice) : std::nullopt;
}

std::optional<Reply> partsIn(const Reply& reply) {
    const bool whole = std::holds_alternative<int>(reply) || std::holds_alternative<std::string>(reply);
    return whole ? std::nullopt : std::optional(reply);
}

} // namespace

Round::Round(RoundId id, QuestionPtr question, int timePercent, Random& random)
    : key_(keyOf(*question)), dealt_(std::move(question), random), shown_(dealt_.shown()) {
    shown_.round = id;
    shown_.duration = std::chrono::ceil<std::chrono::seconds>(shown_.duration * timePercent / 100);
}

FirstAnswer Round::judge(const Reply& reply) const {
    Judgement judgement = dealt_.judge(reply);
    FirstAnswer first{.text = summaryOf(reply, shown_),
                      .choice = choiceIn(reply),
                      .right = judgement.verdict == Verdict::Right,
                      .parts = partsIn(reply)};
    if (judgement != judgementOf(first)) {
        first.judgement = std::move(judgement);
    }
    return first;
}

Outcome Round::outcome() const {
    Solution solution = dealt_.solution();
    return {.round = shown_.round,
            .key = key_,
            .question = shown_.text,
            .category = shown_.category,
            .solution = std::move(solution.text),
            .solutionChoice = choiceIn(solution.reply),
            .explanation = std::move(solution.explanation),
            .solutionParts = partsIn(solution.reply)};
}

} // namespace triada::trivia
