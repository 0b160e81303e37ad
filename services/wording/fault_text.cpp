#include "services/wording/fault_text.h"

#include <QCoreApplication>

namespace triada::trivia {

namespace {

struct FaultText {
    Q_DECLARE_TR_FUNCTIONS(FaultText)
};

QString describeKind(const Fault& fault) {
    const int number = fault.index + 1;
    switch (fault.kind) {
    case FaultKind::NoText:
        return FaultText::tr("The question has no text.");
    case FaultKind::TextTooLong:
        static_assert(maxTextLength == 4000);
        return FaultText::tr("A text is over the limit of 4,000 characters.");
    case FaultKind::BadDuration:
        return FaultText::tr("The duration must be a whole number of seconds from %1 to %2.")
            .arg(minDuration.count())
            .arg(maxDuration.count());
    case FaultKind::PictureTooLarge:
        static_assert(maxPictureBytes == 1024 * 1024);
        return FaultText::tr("The picture is over the limit of 1 MiB.");
    case FaultKind::TooFewChoices:
        return FaultText::tr("The question needs at least %1 choices.").arg(minChoices);
    case FaultKind::TooManyChoices:
        return FaultText::tr("The question has more than %1 choices.").arg(maxChoices);
    case FaultKind::BlankChoice:
        return FaultText::tr("Choice %1 is empty.").arg(number);
    case FaultKind::RepeatedChoice:
        return FaultText::tr("Choice %1 repeats an earlier one.").arg(number);
    case FaultKind::NoRightChoice:
        return FaultText::tr("No choice is marked as right.");
    case FaultKind::SeveralRightChoices:
        return FaultText::tr("Several choices are marked as right, and only one can be.");
    case FaultKind::NoAnswer:
        return FaultText::tr("The question has no right answer.");
    case FaultKind::TooManyAnswers:
        return FaultText::tr("The question has more than %1 answers.").arg(maxAnswers);
    case FaultKind::BlankAnswer:
        return FaultText::tr("Answer %1 is empty.").arg(number);
    case FaultKind::NotANumber:
        return FaultText::tr("Answer %1 is not a number.").arg(number);
    case FaultKind::BadPoints:
        static_assert(minPoints == 0.01 && maxPoints == 1000);
        return FaultText::tr("The points must be a number from 0.01 to 1,000.");
    case FaultKind::BadLevel:
        return FaultText::tr("The level must be 1, 2 or 3.");
    case FaultKind::PassageTooLong:
        static_assert(maxPassageLength == 20'000);
        return FaultText::tr("The passage is over the limit of 20,000 characters.");
    case FaultKind::BadPercent:
        return FaultText::tr("The credit of answer %1 must be a percentage, 100 at most.").arg(number);
    case FaultKind::BadUnit:
        return FaultText::tr("Other unit %1 needs a name and a multiplier above zero. There may be %2 at most.")
            .arg(number)
            .arg(maxOtherUnits);
    case FaultKind::TooFewParts:
        return FaultText::tr("The question needs at least two different things to order or to match.");
    case FaultKind::TooManyParts:
        return FaultText::tr("The question has more than %1 items, pairs or gaps.").arg(maxParts);
    case FaultKind::PartsTooLong:
        static_assert(maxPartsLength == 40'000);
        return FaultText::tr("Together, the answers are over the limit of 40,000 characters.");
    case FaultKind::BlankPair:
        return FaultText::tr("One side of pair %1 is empty.").arg(number);
    case FaultKind::RepeatedPair:
        return FaultText::tr("The left side of pair %1 repeats an earlier one.").arg(number);
    case FaultKind::TooManyPartChoices:
        return FaultText::tr("There are more than %1 choices to pick from.").arg(maxPartChoices);
    case FaultKind::GapsUnlikeText:
        return FaultText::tr("The text needs at least one gap, and each gap its answer.");
    case FaultKind::BadTolerance:
        break;
    }
    return FaultText::tr("The tolerance of answer %1 must be a number, zero or more.").arg(number);
}

} // namespace

QString describe(const Fault& fault) {
    const QString cause = describeKind(fault);
    return fault.gap < 0 ? cause : FaultText::tr("Gap %1: %2").arg(fault.gap + 1).arg(cause);
}

} // namespace triada::trivia
