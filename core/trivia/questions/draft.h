#pragma once

#include "core/trivia/questions/picture.h"
#include "core/trivia/questions/question_type.h"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// A question as data. All text is UTF-8. What is marked "packed" may hold emphasis and formulas, in the packed form of
// core/trivia/text/rich_text.h, where a plain text stands for itself.
namespace triada::trivia {

constexpr std::chrono::seconds defaultDuration{20};
constexpr std::chrono::seconds minDuration{1};
constexpr std::chrono::seconds maxDuration{600};
constexpr int minChoices = 2;
constexpr int maxChoices = 10;
constexpr int maxAnswers = 100;
constexpr int maxTextLength = 4000; // In Unicode code points.
constexpr int maxPassageLength = 20'000;
constexpr int maxParts = 50;           // Items to order, pairs or gaps.
constexpr int maxPartChoices = 60;     // What one pair or one gap picks from.
constexpr int maxPartsLength = 40'000; // Of all a question's choices, items, pairs and gaps together.
constexpr int maxOtherUnits = 20;
constexpr double minPoints = 0.01;
constexpr double maxPoints = 1000;
constexpr int maxLevel = 3;
constexpr double fullPercent = 100;

// A text, a picture, or both.
struct Content {
    std::string text; // Packed.
    Picture picture;
    std::string pictureDescription;

    bool operator==(const Content&) const = default;
};

// A reading or an instruction that several questions share, and that stays in view with each. Copies share it too.
class Passage {
public:
    Passage() = default;
    explicit Passage(Content content);

    [[nodiscard]] bool empty() const { return !content_; }
    [[nodiscard]] const Content& content() const;

    bool operator==(const Passage& other) const { return content_ == other.content_ || content() == other.content(); }

private:
    std::shared_ptr<const Content> content_;
};

// What every type of question has.
struct Prompt {
    std::string text; // Packed. That of a gaps question has a RunKind::Gap for each gap.
    std::chrono::seconds duration = defaultDuration;
    std::string category;
    std::string explanation; // Packed.
    Picture picture;
    std::string pictureDescription; // For those who cannot see it.
    Passage passage;
    double points = 1; // Its weight in a quiz.
    int level = 0;     // From 1, easy, to 3, hard; 0 if nobody said.

    [[nodiscard]] Content content() const { return {text, picture, pictureDescription}; }
    bool operator==(const Prompt&) const = default;
};

// Something to pick, to order or to match.
struct Choice {
    std::string text; // Packed. It may be empty beside a picture.
    bool correct = false;
    Picture picture;
    std::string pictureDescription;
    // The file's own weight, from -100 to 100. Among several right choices it is what picking this one adds or takes;
    // elsewhere it is what a choice that is not `correct` earns all the same.
    std::optional<double> percent;

    [[nodiscard]] Content content() const { return {text, picture, pictureDescription}; }
    bool operator==(const Choice&) const = default;
};

[[nodiscard]] Choice choiceOf(Content content, bool correct = false);

// Something to type.
struct Answer {
    std::string text;
    std::string tolerance;        // Of a number. Empty means none.
    double percent = fullPercent; // 0 for an answer listed as wrong, and in between for one that is partly right.

    [[nodiscard]] bool isRight() const { return percent >= fullPercent; }
    bool operator==(const Answer&) const = default;
};

// With answers in metres, {"km", "0.001"}: the answer times the multiplier is the answer in this unit.
struct OtherUnit {
    std::string name;
    std::string multiplier;

    bool operator==(const OtherUnit&) const = default;
};

// Several pairs may have the same right-hand side, which is then offered once.
struct Pair {
    Choice left;
    Choice right;

    bool operator==(const Pair&) const = default;
};

// It is picked if it has choices, which are texts, and otherwise typed.
struct Gap {
    std::vector<Answer> answers;
    std::vector<Choice> choices;
    bool numeric = false; // Its answers are numbers.
    bool exact = false;

    bool operator==(const Gap&) const = default;
};

// A question as someone wrote it, perhaps unplayable. The fields that its type does not use are ignored.
struct Draft {
    QuestionType type = QuestionType::SingleChoice;
    Prompt prompt;
    std::vector<Choice> choices;       // Single and multiple choice. Ordering: the items, in their right order.
    bool shuffle = true;               // Single choice, multiple choice, and the choices of gaps.
    std::vector<Answer> answers;       // Numeric and textual.
    std::string unit;                  // Numeric.
    bool exact = false;                // Textual: case, accents, punctuation and articles count. Numeric: its form.
    bool card = false;                 // Textual: a vocabulary card, where an article is part of the answer.
    std::vector<OtherUnit> otherUnits; // Numeric.
    std::vector<Pair> pairs;           // Matching.
    std::vector<Choice> spares;        // Matching: right-hand sides that match nothing.
    std::vector<Gap> gaps;             // Gaps, in the order of the text.

    bool operator==(const Draft&) const = default;
};

// A draft of each type, still without its prompt. With several right choices, the first is multiple choice.
[[nodiscard]] Draft draftOfChoices(std::vector<Choice> choices);
[[nodiscard]] Draft multipleChoiceDraft(std::vector<Choice> choices);
[[nodiscard]] Draft numericDraft(std::vector<Answer> answers);
[[nodiscard]] Draft textualDraft(std::vector<Answer> answers);
[[nodiscard]] Draft orderingDraft(std::vector<Choice> items);
[[nodiscard]] Draft matchingDraft(std::vector<Pair> pairs, std::vector<Choice> spares = {});
[[nodiscard]] Draft gapsDraft(std::vector<Gap> gaps);

// With the fields that its type ignores back at their defaults.
[[nodiscard]] Draft withoutUnusedFields(Draft draft);

// Every choice and every answer, wherever in the draft they are, and whether or not its type uses them. These
// point into the draft, which must outlive them.
[[nodiscard]] std::vector<const Choice*> allChoicesOf(const Draft& draft);
[[nodiscard]] std::vector<const Answer*> allAnswersOf(const Draft& draft);
// The answers that are numbers: a numeric question's, or those of numeric gaps.
[[nodiscard]] std::vector<const Answer*> numbersOf(const Draft& draft);

// What picking each choice of a multiple-choice question adds or takes, in percent; the right ones add up to 100. The
// file's own weights are used if they agree with the marks. Otherwise the right choices share 100, and the wrong -100.
[[nodiscard]] std::vector<double> weightsOf(const std::vector<Choice>& choices);
// What a matching question offers for each pair: the right-hand sides, each once, and then the spare ones.
[[nodiscard]] std::vector<Choice> matchingChoicesOf(const std::vector<Pair>& pairs, const std::vector<Choice>& spares);
// Whether a player could tell two choices apart.
[[nodiscard]] bool looksTheSame(const Choice& one, const Choice& other);

} // namespace triada::trivia
