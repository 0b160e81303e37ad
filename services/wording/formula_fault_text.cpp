#include "services/wording/formula_fault_text.h"

#include <QCoreApplication>

namespace triada::trivia {
namespace {

struct FormulaFaults {
    Q_DECLARE_TR_FUNCTIONS(FormulaFaults)
};

} // namespace

QString describe(const FormulaFault& fault) {
    const QString token = QString::fromStdString(fault.token).left(40);
    switch (fault.kind) {
    case FormulaFault::Kind::UnknownCommand:
        return FormulaFaults::tr("Triada does not know “%1”.").arg(token);
    case FormulaFault::Kind::Misplaced:
        return FormulaFaults::tr("“%1” cannot go there.").arg(token);
    case FormulaFault::Kind::Unfinished:
        return FormulaFaults::tr("Something in it is missing, or is not closed.");
    case FormulaFault::Kind::TooLong:
        return FormulaFaults::tr("It is longer than %L1 bytes.").arg(maxFormulaBytes);
    case FormulaFault::Kind::TooDeep:
        break;
    }
    return FormulaFaults::tr("It has more than %1 levels of nesting.").arg(maxFormulaNesting);
}

} // namespace triada::trivia
