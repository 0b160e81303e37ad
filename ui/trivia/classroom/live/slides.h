#pragma once

#include "core/trivia/quiz/record.h"
#include "ui/trivia/classroom/display/slide.h"

namespace triada::trivia {

// It holds nothing of the answer. In a show of hands the class answers aloud.
[[nodiscard]] Slide openSlide(const ShownQuestion& question, bool aloud);
// With the spread of answers, unless nobody plays from a device.
[[nodiscard]] Slide revealedSlide(const quiz::Record& record, quiz::QuestionId question);

} // namespace triada::trivia
