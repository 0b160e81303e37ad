#include "core/trivia/questions/validation.h"

#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/question_factory.h"
#include "core/trivia/questions/unicode.h"

#include <algorithm>
#include <iterator>

namespace triada::trivia {

namespace {

using Faults = std::vector<Fault>;

bool isTooLong(const std::string& text) {
    return std::ssize(text) > maxTextLength && lengthOf(text) > maxTextLength;
}

void checkPrompt(const Prompt& prompt, Faults& faults) {
    if (isBlank(prompt.text)) {
        faults.push_back({FaultKind::NoText});
    }
    if (isTooLong(prompt.text) || isTooLong(prompt.category) || isTooLong(prompt.explanation) ||
        isTooLong(prompt.pictureDescription)) {
        faults.push_back({FaultKind::TextTooLong});
    }
    if (prompt.duration < minDuration || prompt.duration > maxDuration) {
        faults.push_back({FaultKind::BadDuration});
    }
    if (prompt.picture.bytes().size() > maxPictureBytes) {
        faults.push_back({FaultKind::PictureTooLarge});
    }
}

void checkChoices(const std::vector<Choice>& choices, Faults& faults) {
    if (std::ssize(choices) > maxChoices) {
        faults.push_back({FaultKind::TooManyChoices});
        return;
    }
    if (std::ssize(choices) < minChoices) {
        faults.push_back({FaultKind::TooFewChoices});
    }
    for (int index = 0; index < std::ssize(choices); ++index) {
        const auto choice = choices.begin() + index;
        if (isBlank(choice->text)) {
            faults.push_back({FaultKind::BlankChoice, index});
        } else if (isTooLong(choice->text)) {
            faults.push_back({FaultKind::TextTooLong, index});
        } else if (std::ranges::find(choices.begin(), choice, choice->text, &Choice::text) != choice) {
            faults.push_back({FaultKind::RepeatedChoice, index});
        }
    }
    if (const auto right = std::ranges::count_if(choices, &Choice::correct); right != 1) {
        faults.push_back({right == 0 ? FaultKind::NoRightChoice : FaultKind::SeveralRightChoices});
    }
}

bool isTolerance(const std::string& text) {
    const auto tolerance = parseNumber(text);
    return !isTooLong(text) && (isBlank(text) || (tolerance && *tolerance >= Decimal()));
}

void checkAnswers(const Draft& draft, Faults& faults) {
    if (draft.answers.empty() || std::ssize(draft.answers) > maxAnswers) {
        faults.push_back({draft.answers.empty() ? FaultKind::NoAnswer : FaultKind::TooManyAnswers});
        return;
    }
    const bool numeric = draft.type == QuestionType::Numeric;
    for (int index = 0; index < std::ssize(draft.answers); ++index) {
        const Answer& answer = draft.answers[index];
        if (isBlank(answer.text)) {
            faults.push_back({FaultKind::BlankAnswer, index});
        } else if (isTooLong(answer.text)) {
            faults.push_back({FaultKind::TextTooLong, index});
        } else if (numeric && !parseNumber(answer.text)) {
            faults.push_back({FaultKind::NotANumber, index});
        }
        if (numeric && !isTolerance(answer.tolerance)) {
            faults.push_back({FaultKind::BadTolerance, index});
        }
    }
    if (numeric && isTooLong(draft.unit)) {
        faults.push_back({FaultKind::TextTooLong});
    }
}

} // namespace

std::vector<Fault> faultsOf(const Draft& draft) {
    Faults faults;
    checkPrompt(draft.prompt, faults);
    if (draft.type == QuestionType::SingleChoice) {
        checkChoices(draft.choices, faults);
    } else {
        checkAnswers(draft, faults);
    }
    return faults;
}

tl::expected<QuestionPtr, Fault> makeQuestion(Draft draft) {
    if (const Faults faults = faultsOf(draft); !faults.empty()) {
        return tl::unexpected(faults.front());
    }
    return QuestionFactory::build(std::move(draft));
}

std::vector<std::string> mergeRepeatedChoices(Draft& draft) {
    std::vector<std::string> merged;
    auto& choices = draft.choices;
    // Beyond this the question is lost anyway, and the search would be quadratic.
    if (std::ssize(choices) > maxAnswers) {
        return merged;
    }
    for (auto choice = choices.begin(); choice != choices.end();) {
        if (!choice->text.empty() && std::find(choices.begin(), choice, *choice) != choice) {
            merged.push_back(std::move(choice->text));
            choice = choices.erase(choice);
        } else {
            ++choice;
        }
    }
    return merged;
}

} // namespace triada::trivia
