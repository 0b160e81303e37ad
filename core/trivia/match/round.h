#pragma once

#include "core/common/random.h"
#include "core/trivia/match/view.h"
#include "core/trivia/questions/dealt.h"

namespace triada::trivia {

// A question as dealt once, with its choices in the order that both players see.
class Round {
public:
    Round(RoundId id, QuestionPtr question, int timePercent, Random& random);

    [[nodiscard]] const ShownQuestion& shown() const { return shown_; }
    // For a readable reply. The caller adds who gave it, and when.
    [[nodiscard]] FirstAnswer judge(const Reply& reply) const;
    // As it stands if nobody answers.
    [[nodiscard]] Outcome outcome() const;

private:
    std::string key_;
    DealtQuestion dealt_;
    ShownQuestion shown_;
};

} // namespace triada::trivia
