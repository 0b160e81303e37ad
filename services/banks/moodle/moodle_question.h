#pragma once

#include "services/banks/drafting.h"

// Moodle's idea of a question, which GIFT and Moodle XML both spell.
namespace triada::banks {

constexpr double fullMarks = 100;

struct GradedAnswer {
    Fragment content;
    double percent = 0;
    QString feedback;
    QString tolerance;
};

struct MoodleQuestion {
    enum class Kind { MultipleChoice, TrueFalse, ShortAnswer, Numerical };

    Kind kind = Kind::MultipleChoice;
    Fragment prompt;
    std::vector<GradedAnswer> answers; // Those of a true/false question read "true" or "false".
    bool severalAllowed = false;       // Of its choices.
    QString generalFeedback;
    QString category;
    std::chrono::seconds duration = trivia::defaultDuration;
    bool shuffle = true;
    bool exact = false;
    QString unit;
};

void importMoodleQuestion(int line, const MoodleQuestion& question, const FindPicture& findPicture, Import& import);

// The last part of "$course$/top/Science/Plants", and the way back.
[[nodiscard]] QString categoryOfPath(const QString& path);
[[nodiscard]] QString pathOfCategory(const std::string& category);

// A number with a point for its decimal mark, as Moodle wants it.
[[nodiscard]] QString moodleNumber(const std::string& spelt);
// A short answer in which * is no wildcard.
[[nodiscard]] QString moodleShortAnswer(const std::string& answer);

} // namespace triada::banks
