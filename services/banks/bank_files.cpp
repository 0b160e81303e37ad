#include "services/banks/bank_files.h"

#include <algorithm>

namespace triada::trivia {

int LoadedBank::leftOutCount() const {
    return static_cast<int>(std::ranges::count(problems, BankProblem::Kind::LeftOut, &BankProblem::kind));
}

QString located(const QString& path, int line, const QString& cause) {
    return line > 0 ? QStringLiteral("%1:%2: %3").arg(path, QString::number(line), cause)
                    : QStringLiteral("%1: %2").arg(path, cause);
}

} // namespace triada::trivia
