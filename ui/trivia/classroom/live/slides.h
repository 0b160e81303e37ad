#pragma once

#include "core/trivia/quiz/record.h"
#include "ui/trivia/classroom/display/slide.h"

namespace triada::trivia {

// It holds nothing of the answer.
[[nodiscard]] Slide openSlide(const ShownQuestion& question);
// With the spread of answers, unless nobody plays from a device.
[[nodiscard]] Slide revealedSlide(const quiz::Record& record, quiz::QuestionId question);

} // namespace triada::trivia
