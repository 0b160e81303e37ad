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

struct MoodleFormat {
    std::function<void(const MoodleHeadings&, const trivia::Draft&)> write;
    std::vector<Caveat> caveats; // Besides those of Moodle itself.
    // Cuts a draft down to what the format can hold, or gives false. Null if it holds them all.
    bool (*fit)(trivia::Draft&) = nullptr;
};

// Writes each question that fits, and adds the warnings.
void writeForMoodle(const trivia::Bank& bank, const MoodleFormat& format, Export& result);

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
