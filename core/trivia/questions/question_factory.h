#pragma once

#include "core/trivia/questions/question.h"

namespace triada::trivia {

// For this folder alone: it checks nothing, and moves from the draft.
class QuestionFactory {
public:
    [[nodiscard]] static QuestionPtr build(Draft& draft);
};

} // namespace triada::trivia
