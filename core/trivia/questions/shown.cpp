#include "core/trivia/questions/shown.h"

#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/typed_number.h"
#include "core/trivia/questions/unicode.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <set>

namespace triada::trivia {

namespace {

bool isBetween(std::size_t count, int least, int most) {
    return std::cmp_greater_equal(count, least) && std::cmp_less_equal(count, most);
}

bool isPosition(int position, const ShownQuestion& question) {
    return position >= 0 && position < std::ssize(question.choices);
}

bool areDistinctPositions(const Picks& picks, const ShownQuestion& question) {
    return !picks.empty() && std::ranges::all_of(picks, [&](int pick) { return isPosition(pick, question); }) &&
           std::set(picks.begin(), picks.end()).size() == picks.size();
}

bool isTypedText(const std::string* typed) {
    return typed != nullptr && !isBlank(*typed) && lengthOf(*typed) <= maxTextLength;
}

bool areMatches(const Picks& picks, const ShownQuestion& question) {
    const auto made = std::ranges::count_if(picks, [&](int pick) { return isPosition(pick, question); });
    return picks.size() == question.lefts.size() && made > 0 &&
           made + std::ranges::count(picks, unpicked) == std::ssize(picks);
}

bool fillTheGaps(const Fills& fills, const ShownQuestion& question) {
    if (fills.size() != question.gaps.size() || std::ranges::all_of(fills, isBlank)) {
        return false;
    }
    int length = 0;
    for (int gap = 0; gap < std::ssize(fills); ++gap) {
        length += lengthOf(fills[gap]);
        if (length > maxPartsLength || !fitsGap(fills[gap], gap, question)) {
            return false;
        }
    }
    return true;
}

bool hasWellFormedGaps(const ShownQuestion& question) {
    const auto isWellFormedGap = [](const ShownGap& gap) {
        return gap.choices.empty() || isBetween(gap.choices.size(), minChoices, maxPartChoices);
    };
    return isBetween(question.gaps.size(), 1, maxParts) && std::ranges::all_of(question.gaps, isWellFormedGap) &&
           RichText(question.text).gapCount() == std::ssize(question.gaps);
}

} // namespace

Content ShownQuestion::choiceAt(int position) const {
    if (position >= std::ssize(choicePictures)) {
        return {choices[position]};
    }
    return {choices[position], choicePictures[position].picture, choicePictures[position].description};
}

bool isWellFormed(const ShownQuestion& question) {
    const std::size_t choices = question.choices.size();
    const bool noLefts = question.lefts.empty();
    const bool noGaps = question.gaps.empty();
    const bool suitsType = visitType(
        question,
        [&](AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) {
            return isBetween(choices, minChoices, maxChoices) && noLefts && noGaps;
        },
        [&](AnyOf<kinds::Numeric, kinds::Textual> auto) { return choices == 0 && noLefts && noGaps; },
        [&](kinds::Ordering) { return isBetween(choices, minChoices, maxParts) && noLefts && noGaps; },
        [&](kinds::Matching) {
            return isBetween(choices, minChoices, maxPartChoices) && isBetween(question.lefts.size(), 1, maxParts) &&
                   noGaps;
        },
        [&](kinds::Gaps) { return choices == 0 && noLefts && hasWellFormedGaps(question); });
    return suitsType && (question.choicePictures.empty() || question.choicePictures.size() == choices) &&
           isBetween(question.number.otherUnits.size(), 0, maxOtherUnits) && question.points >= minPoints &&
           question.points <= maxPoints;
}

bool isReadable(const Reply& reply, const ShownQuestion& question) {
    const auto* choice = std::get_if<int>(&reply);
    const auto* typed = std::get_if<std::string>(&reply);
    const auto* picks = std::get_if<Picks>(&reply);
    const auto* fills = std::get_if<Fills>(&reply);
    return visitType(
        question, [&](kinds::SingleChoice) { return choice != nullptr && isPosition(*choice, question); },
        [&](kinds::Numeric) {
            return isTypedText(typed) && (!question.number.digitsOnly || isReadableNumber(*typed, question.unit)) &&
                   readTypedNumber(*typed, {plainOf(question.text), question.unit, question.number}).has_value();
        },
        [&](kinds::Textual) { return isTypedText(typed); },
        [&](kinds::MultipleChoice) { return picks != nullptr && areDistinctPositions(*picks, question); },
        [&](kinds::Ordering) {
            return picks != nullptr && picks->size() == question.choices.size() &&
                   areDistinctPositions(*picks, question);
        },
        [&](kinds::Matching) { return picks != nullptr && areMatches(*picks, question); },
        [&](kinds::Gaps) { return fills != nullptr && fillTheGaps(*fills, question); });
}

bool fitsGap(const std::string& typed, int gap, const ShownQuestion& question) {
    const ShownGap& shown = question.gaps[gap];
    if (lengthOf(typed) > maxTextLength) {
        return false;
    }
    return !shown.numeric || isBlank(typed) ||
           readTypedNumber(typed, {.question = plainOf(question.text), .format = {.fractions = shown.fractions}});
}

} // namespace triada::trivia
