#pragma once

#include "core/trivia/questions/draft.h"
#include "core/trivia/questions/question.h"

#include <tl/expected.hpp>

#include <vector>

namespace triada::trivia {

enum class FaultKind {
    NoText,
    TextTooLong,
    BadDuration,
    PictureTooLarge,
    TooFewChoices,
    TooManyChoices,
    BlankChoice,
    RepeatedChoice,
    NoRightChoice,
    SeveralRightChoices,
    NoAnswer,
    TooManyAnswers,
    BlankAnswer,
    NotANumber,
    BadTolerance,
    BadPoints,
    BadLevel,
    PassageTooLong,
    BadPercent,
    BadUnit, // One of the other units.
    TooFewParts,
    TooManyParts,
    PartsTooLong,
    BlankPair,
    RepeatedPair, // Its left-hand side.
    TooManyPartChoices,
    GapsUnlikeText, // The text has more or fewer gaps than there are answers for.
};

struct Fault {
    FaultKind kind;
    int index = -1; // The choice, answer, item, pair, spare or unit at fault, from 0, if it is one of them.
    int gap = -1;   // The gap that it is in.

    bool operator==(const Fault&) const = default;
};

// All that keeps the draft from being played, in the order of its fields.
[[nodiscard]] std::vector<Fault> faultsOf(const Draft& draft);

// The question, or the first fault.
[[nodiscard]] tl::expected<QuestionPtr, Fault> makeQuestion(Draft draft);
// The same with no copy made: the draft is moved from only if it is playable.
[[nodiscard]] tl::expected<QuestionPtr, Fault> takeQuestion(Draft& draft);

// Drops each choice that repeats an earlier one, mark included, and returns their texts. A text that is given as
// both right and wrong stays: which was meant cannot be known.
std::vector<std::string> mergeRepeatedChoices(Draft& draft);

} // namespace triada::trivia
