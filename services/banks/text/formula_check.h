#pragma once

#include "core/trivia/questions/draft.h"

#include <QCoreApplication>
#include <QStringList>

namespace triada::banks {

// Finds the formulas of a file that will be shown as their source.
class FormulaCheck {
    Q_DECLARE_TR_FUNCTIONS(FormulaCheck)

public:
    // A remark on each. A passage is checked only with the first of the questions in a row that share it.
    [[nodiscard]] QStringList remarksOn(const trivia::Draft& draft);

private:
    static void check(const std::string& packed, QStringList& remarks);

    trivia::Passage lastPassage_;
};

} // namespace triada::banks
