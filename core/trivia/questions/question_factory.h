#pragma once

#include "core/trivia/questions/question.h"

namespace triada::trivia {

// For makeQuestion and the preview alone: it checks nothing.
class QuestionFactory {
public:
    [[nodiscard]] static QuestionPtr build(Draft&& draft);
};

} // namespace triada::trivia
