#pragma once

#include "services/banks/moodle/moodle_question.h"

// Moodle's embedded answers: "The Ebro rises in {1:SHORTANSWER:=Cantabria~%50%Spain#Where in Spain?}."
namespace triada::banks {

// Moves each set of answers from the text, which is still in its markup, to the question's gaps. Gives the text with a
// gapStandIn for each, or why it cannot be played.
[[nodiscard]] tl::expected<QString, QString> takeClozeGaps(const QString& source, MoodleQuestion& question);

// The HTML of a gaps question's text, with its answers embedded.
[[nodiscard]] QString clozeHtml(const trivia::Draft& draft);

} // namespace triada::banks
