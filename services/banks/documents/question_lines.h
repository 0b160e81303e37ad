#pragma once

#include "services/banks/documents/exam.h"
#include "services/banks/documents/question_starts.h"

// One question's lines: its text, then its choices, then its answer and explanation in either order.
namespace triada::banks::documents {

// Where the first choices, or else the first answer line, start. The size of `lines` if there are none.
// `opened` says that the first line is known to start a question.
[[nodiscard]] std::size_t findQuestionBody(ExamLines lines, bool opened);

// Reads the question that starts at the first line and has its body there. Gives the number of lines that it takes.
std::size_t readQuestionLines(ExamLines lines, std::size_t body, ExamQuestion& question);

// As one text. A line that was only wrapped goes on after a space.
[[nodiscard]] Line joinLines(Line first, ExamLines more);

} // namespace triada::banks::documents
