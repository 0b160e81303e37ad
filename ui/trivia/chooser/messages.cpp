#include "ui/trivia/chooser/messages.h"

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFontMetrics>

#include <algorithm>

namespace triada::trivia {
namespace {

struct BankMessages {
    Q_DECLARE_TR_FUNCTIONS(BankMessages)
};

} // namespace

QString shortened(const QString& name) {
    constexpr int widest = 170;
    return QFontMetrics(QFont()).elidedText(name, Qt::ElideMiddle, widest);
}

QString shortFileName(const QString& path) {
    return shortened(QFileInfo(path).fileName());
}

QString shownText(const std::string& packed) {
    constexpr int longest = 200;
    return banks::excerpt(banks::qtText(plainOf(packed)), longest);
}

QString messageOf(const LoadError& error) {
    const QString file = shortFileName(error.path);
    return error.line > 0 ? BankMessages::tr("%1, line %2: %3").arg(file, QString::number(error.line), error.cause)
                          : located(file, 0, error.cause);
}

QString summaryOf(const std::vector<BankProblem>& problems) {
    const auto leftOut = std::ranges::count_if(problems, [](const BankProblem& problem) {
        return problem.kind == BankProblem::Kind::LeftOut && problem.reason != BankProblem::Reason::UnreadPart;
    });
    if (leftOut > 0) {
        return BankMessages::tr("%Ln question(s) left out.", nullptr, static_cast<int>(leftOut));
    }
    return problems.empty() ? QString()
                            : BankMessages::tr("%Ln note(s) on this file.", nullptr, static_cast<int>(problems.size()));
}

} // namespace triada::trivia
