#include "core/trivia/questions/validation.h"

#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/question_factory.h"
#include "core/trivia/questions/unicode.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <iterator>

namespace triada::trivia {

namespace {

bool isTooLong(const std::string& text, int longest = maxTextLength) {
    return std::ssize(text) > longest && lengthOf(text) > longest;
}

bool showsNothing(const std::string& packed) {
    return isPlainText(packed) ? isBlank(packed) : isBlank(plainOf(packed));
}

bool showsNothing(const Choice& choice) {
    return choice.picture.empty() && showsNothing(choice.text);
}

bool isTolerance(const std::string& text) {
    if (isBlank(text)) {
        return !isTooLong(text);
    }
    const auto tolerance = parseNumber(text);
    return !isTooLong(text) && tolerance && *tolerance == tolerance->magnitude();
}

class DraftChecker {
public:
    explicit DraftChecker(const Draft& draft) : draft_(draft) {}

    std::vector<Fault> faults() {
        checkPrompt();
        visitType(
            draft_, [&](kinds::SingleChoice) { checkChoices(draft_.choices, maxChoices, 1); },
            [&](kinds::MultipleChoice) { checkChoices(draft_.choices, maxChoices, maxChoices); },
            [&](kinds::Numeric) {
                checkAnswers(draft_.answers, true);
                checkUnits();
            },
            [&](kinds::Textual) { checkAnswers(draft_.answers, false); }, [&](kinds::Ordering) { checkItems(); },
            [&](kinds::Matching) { checkPairs(); }, [&](kinds::Gaps) { checkGaps(); });
        failIf(partsLength_ > maxPartsLength, FaultKind::PartsTooLong);
        return std::move(faults_);
    }

private:
    bool failIf(bool faulty, FaultKind kind, int index = -1) {
        if (faulty) {
            faults_.push_back({kind, index, gap_});
        }
        return faulty;
    }

    void checkPrompt() {
        const Prompt& prompt = draft_.prompt;
        const Content& passage = prompt.passage.content();
        failIf(showsNothing(prompt.text), FaultKind::NoText);
        failIf(isTooLong(prompt.text) || isTooLong(prompt.category) || isTooLong(prompt.explanation) ||
                   isTooLong(prompt.pictureDescription) || isTooLong(passage.pictureDescription),
               FaultKind::TextTooLong);
        failIf(prompt.duration < minDuration || prompt.duration > maxDuration, FaultKind::BadDuration);
        failIf(prompt.picture.isTooLarge() || passage.picture.isTooLarge(), FaultKind::PictureTooLarge);
        failIf(isTooLong(passage.text, maxPassageLength), FaultKind::PassageTooLong);
        const bool pointsInRange = prompt.points >= minPoints && prompt.points <= maxPoints; // Not so a NaN.
        failIf(!pointsInRange, FaultKind::BadPoints);
        failIf(prompt.level < 0 || prompt.level > maxLevel, FaultKind::BadLevel);
    }

    // Whether it is sound.
    bool checkContent(const Choice& choice, int index, FaultKind ifBlank = FaultKind::BlankChoice) {
        if (failIf(showsNothing(choice), ifBlank, index) ||
            failIf(isTooLong(choice.text) || isTooLong(choice.pictureDescription), FaultKind::TextTooLong, index)) {
            return false;
        }
        partsLength_ += lengthOf(choice.text) + lengthOf(choice.pictureDescription);
        return !failIf(choice.picture.isTooLarge(), FaultKind::PictureTooLarge, index);
    }

    void checkPercent(double percent, double least, int index) {
        const bool inRange = percent >= least && percent <= fullPercent;
        failIf(!inRange, FaultKind::BadPercent, index);
    }

    void checkChoices(const std::vector<Choice>& choices, int most, int mostRight) {
        if (failIf(std::ssize(choices) > most, gap_ < 0 ? FaultKind::TooManyChoices : FaultKind::TooManyPartChoices)) {
            return;
        }
        failIf(std::ssize(choices) < minChoices, FaultKind::TooFewChoices);
        for (int index = 0; index < std::ssize(choices); ++index) {
            const Choice& choice = choices[index];
            const auto isTwin = [&](const Choice& earlier) { return looksTheSame(choice, earlier); };
            if (checkContent(choice, index)) {
                failIf(gap_ >= 0 && showsNothing(choice.text), FaultKind::BlankChoice, index);
                failIf(std::any_of(choices.begin(), choices.begin() + index, isTwin), FaultKind::RepeatedChoice, index);
            }
            checkPercent(choice.percent.value_or(0), -fullPercent, index);
        }
        const auto right = std::ranges::count_if(choices, &Choice::correct);
        failIf(right == 0, FaultKind::NoRightChoice);
        failIf(right > mostRight, FaultKind::SeveralRightChoices);
    }

    void checkAnswers(const std::vector<Answer>& answers, bool numeric) {
        if (failIf(std::ssize(answers) > maxAnswers, FaultKind::TooManyAnswers)) {
            return;
        }
        failIf(std::ranges::none_of(answers, &Answer::isRight), FaultKind::NoAnswer);
        for (int index = 0; index < std::ssize(answers); ++index) {
            const Answer& answer = answers[index];
            if (!failIf(isBlank(answer.text), FaultKind::BlankAnswer, index) &&
                !failIf(isTooLong(answer.text), FaultKind::TextTooLong, index)) {
                failIf(numeric && !parseNumber(answer.text) && !parseFraction(answer.text), FaultKind::NotANumber,
                       index);
                partsLength_ += gap_ >= 0 ? lengthOf(answer.text) : 0;
            }
            failIf(numeric && !isTolerance(answer.tolerance), FaultKind::BadTolerance, index);
            checkPercent(answer.percent, 0, index);
        }
    }

    void checkUnits() {
        constexpr int longestMultiplier = 40;
        failIf(isTooLong(draft_.unit), FaultKind::TextTooLong);
        for (int index = 0; index < std::min<int>(std::ssize(draft_.otherUnits), maxOtherUnits + 1); ++index) {
            const OtherUnit& unit = draft_.otherUnits[index];
            failIf(index == maxOtherUnits || isBlank(unit.name) || isTooLong(unit.name) ||
                       isTooLong(unit.multiplier, longestMultiplier) ||
                       parseNumber(unit.multiplier).value_or(Decimal()) <= Decimal(),
                   FaultKind::BadUnit, index);
        }
    }

    void checkItems() {
        const std::vector<Choice>& items = draft_.choices;
        if (failIf(std::ssize(items) > maxParts, FaultKind::TooManyParts)) {
            return;
        }
        for (int index = 0; index < std::ssize(items); ++index) {
            checkContent(items[index], index);
        }
        failIf(std::ranges::all_of(items, [&](const Choice& item) { return looksTheSame(item, items.front()); }),
               FaultKind::TooFewParts);
    }

    void checkPairs() {
        const std::vector<Pair>& pairs = draft_.pairs;
        if (failIf(std::ssize(pairs) > maxParts, FaultKind::TooManyParts) ||
            failIf(std::ssize(pairs) + std::ssize(draft_.spares) > maxPartChoices, FaultKind::TooManyPartChoices)) {
            return;
        }
        for (int index = 0; index < std::ssize(pairs); ++index) {
            const Pair& pair = pairs[index];
            const auto isTwin = [&](const Pair& earlier) { return looksTheSame(pair.left, earlier.left); };
            if (checkContent(pair.left, index, FaultKind::BlankPair) &&
                checkContent(pair.right, index, FaultKind::BlankPair)) {
                failIf(std::any_of(pairs.begin(), pairs.begin() + index, isTwin), FaultKind::RepeatedPair, index);
            }
        }
        for (int index = 0; index < std::ssize(draft_.spares); ++index) {
            checkContent(draft_.spares[index], index);
        }
        failIf(pairs.empty() || std::ssize(matchingChoicesOf(pairs, draft_.spares)) < minChoices,
               FaultKind::TooFewParts);
    }

    void checkGaps() {
        const std::vector<Gap>& gaps = draft_.gaps;
        if (failIf(std::ssize(gaps) > maxParts, FaultKind::TooManyParts)) {
            return;
        }
        failIf(gaps.empty() || RichText(draft_.prompt.text).gapCount() != std::ssize(gaps), FaultKind::GapsUnlikeText);
        for (gap_ = 0; gap_ < std::ssize(gaps); ++gap_) {
            const Gap& gap = gaps[gap_];
            if (gap.choices.empty()) {
                checkAnswers(gap.answers, gap.numeric);
            } else {
                checkChoices(gap.choices, maxPartChoices, maxPartChoices);
            }
        }
        gap_ = -1;
    }

    const Draft& draft_;
    std::vector<Fault> faults_;
    int gap_ = -1; // The one being checked.
    int partsLength_ = 0;
};

} // namespace

std::vector<Fault> faultsOf(const Draft& draft) {
    return DraftChecker(draft).faults();
}

tl::expected<QuestionPtr, Fault> makeQuestion(Draft draft) {
    return takeQuestion(draft);
}

tl::expected<QuestionPtr, Fault> takeQuestion(Draft& draft) {
    if (const auto faults = faultsOf(draft); !faults.empty()) {
        return tl::unexpected(faults.front());
    }
    return QuestionFactory::build(draft);
}

std::vector<std::string> mergeRepeatedChoices(Draft& draft) {
    std::vector<std::string> merged;
    auto& choices = draft.choices;
    if (draft.type == QuestionType::Ordering) {
        return merged; // A sentence may have a word twice.
    }
    // Beyond this the question is lost anyway, and the search would be quadratic.
    if (std::ssize(choices) > maxAnswers) {
        return merged;
    }
    for (auto choice = choices.begin(); choice != choices.end();) {
        if (!choice->text.empty() && std::find(choices.begin(), choice, *choice) != choice) {
            merged.push_back(plainOf(std::move(choice->text)));
            choice = choices.erase(choice);
        } else {
            ++choice;
        }
    }
    return merged;
}

} // namespace triada::trivia
