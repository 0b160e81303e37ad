#pragma once

#include "services/banks/export.h"

#include <functional>
#include <optional>

// What writing GIFT and writing Moodle XML have in common.
namespace triada::banks {

// Before a question, when it is not that of the one before.
struct MoodleHeadings {
    std::optional<QString> categoryPath; // Also given to end a passage.
    std::optional<trivia::Content> passage;
};

// The draft as far as the format can hold it, or nothing.
using MoodleFit = std::optional<trivia::Draft> (*)(trivia::Draft);

// Writes each question that fits, and gives them as a bank, to warn of. Adds the warnings that both formats need.
trivia::Bank writeForMoodle(const trivia::Bank& bank, Export& result, MoodleFit fit,
                            const std::function<void(const MoodleHeadings&, const trivia::Draft&)>& write);

enum class Paragraph { None, Around };
// Moodle shows emphasis and typesets formulas only in HTML.
[[nodiscard]] QString moodleHtml(const std::string& packed, Paragraph paragraph = Paragraph::Around);

// In digits, with a point for the decimal mark.
struct MoodleNumber {
    QString value;
    QString tolerance;
};

[[nodiscard]] MoodleNumber moodleNumberOf(const trivia::Answer& answer);
[[nodiscard]] QString moodleNumber(const std::string& spelt);
// A short answer in which * is no wildcard.
[[nodiscard]] QString moodleShortAnswer(const std::string& answer);

// To the five decimals that Moodle's grades have.
[[nodiscard]] QString percentText(double percent);
[[nodiscard]] double percentOfOnlyPick(const trivia::Choice& choice);
// Of a single or a multiple choice question.
[[nodiscard]] std::vector<double> percentsOfChoices(const trivia::Draft& draft);

} // namespace triada::banks
