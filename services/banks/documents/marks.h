#pragma once

#include "services/banks/documents/exam.h"

#include <tl/expected.hpp>

#include <array>

// The ways in which an exam shows which choice is right.
namespace triada::banks::documents {

// These may also be there for another reason, so one is believed only for a whole exam: see exam_import.cpp.
enum class Mark { Asterisk, Bold, Underline, Colour, Highlight, Italic };
inline constexpr std::array allMarks{Mark::Asterisk, Mark::Bold,      Mark::Underline,
                                     Mark::Colour,   Mark::Highlight, Mark::Italic};

// Places among a question's choices, in order.
using Picked = std::vector<int>;

// None if every choice has the mark: it is then only how the exam looks.
[[nodiscard]] Picked choicesMarked(const ExamQuestion& question, Mark mark);
[[nodiscard]] Line withoutAsterisk(const Line& choice);

// What cannot be there by chance: a tick, "(correcta)", an answer line or a key. Empty if nothing says; the error, if
// it names no choice or they disagree.
[[nodiscard]] tl::expected<Picked, QString> choicesStated(const ExamQuestion& question);

} // namespace triada::banks::documents
