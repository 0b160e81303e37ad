#include "services/wording/fault_text.h"

#include <QCoreApplication>

namespace triada::trivia {

namespace {

struct FaultText {
    Q_DECLARE_TR_FUNCTIONS(FaultText)
};

} // namespace

QString describe(const Fault& fault) {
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
    case FaultKind::BadTolerance:
        break;
    }
    return FaultText::tr("The tolerance of answer %1 must be a number, zero or more.").arg(number);
}

} // namespace triada::trivia
