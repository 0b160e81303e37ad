#pragma once

#include "services/banks/moodle/gift_syntax.h"
#include "services/banks/moodle/moodle_question.h"

#include <span>

namespace triada::banks {

// Fills in `question`, which has its settings and its way to find pictures, from one question's text. Its answers are
// in the spans, and several of those are gaps.
[[nodiscard]] MoodleResult parseGiftQuestion(QStringView text, std::span<const BraceSpan> answers,
                                             MoodleQuestion question);

// A text with no answers, without its title.
[[nodiscard]] Fragment parseGiftDescription(QStringView text);

} // namespace triada::banks
