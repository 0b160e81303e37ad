#pragma once

#include "services/banks/moodle/gift_syntax.h"
#include "services/banks/moodle/moodle_question.h"

namespace triada::banks {

// Fills in `question` from one question's text, which has its answers in the span. Fails with the cause.
[[nodiscard]] tl::expected<MoodleQuestion, QString> parseGiftQuestion(QStringView text, BraceSpan answers,
                                                                      MoodleQuestion question);

} // namespace triada::banks
