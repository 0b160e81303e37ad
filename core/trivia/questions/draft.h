#pragma once

#include "core/trivia/questions/picture.h"
#include "core/trivia/questions/question_type.h"

#include <chrono>
#include <string>
#include <vector>

namespace triada::trivia {

constexpr std::chrono::seconds defaultDuration{20};
constexpr std::chrono::seconds minDuration{1};
constexpr std::chrono::seconds maxDuration{600};
constexpr int minChoices = 2;
constexpr int maxChoices = 10;
constexpr int maxAnswers = 100;
constexpr int maxTextLength = 4000; // In Unicode code points.

// What every type of question has. All text is plain UTF-8.
struct Prompt {
    std::string text;
    std::chrono::seconds duration = defaultDuration;
    std::string category;
    std::string explanation;
    Picture picture;
    std::string pictureDescription; // For those who cannot see it.

    bool operator==(const Prompt&) const = default;
};

struct Choice {
    std::string text;
    bool correct = false;

    bool operator==(const Choice&) const = default;
};

struct Answer {
    std::string text;
    std::string tolerance; // Of a number. Empty means none.

    bool operator==(const Answer&) const = default;
};

// A question as someone wrote it, perhaps unplayable. The fields that its type does not use are ignored.
struct Draft {
    QuestionType type = QuestionType::SingleChoice;
    Prompt prompt;
    std::vector<Choice> choices; // Single choice.
    bool shuffle = true;         // Single choice.
    std::vector<Answer> answers; // Numeric and textual.
    std::string unit;            // Numeric.
    bool exact = false;          // Textual: case and accents count.

    bool operator==(const Draft&) const = default;
};

// A draft of each type, still without its prompt.
[[nodiscard]] inline Draft numericDraft(std::vector<Answer> answers) {
    return {.type = QuestionType::Numeric, .answers = std::move(answers)};
}

[[nodiscard]] inline Draft textualDraft(std::vector<Answer> answers) {
    return {.type = QuestionType::Textual, .answers = std::move(answers)};
}

} // namespace triada::trivia
