#pragma once

#include "core/arena/review.h"

#include <QCoreApplication>

namespace triada::arena {

// A mistake in plain words: what was played, what was better, and why.
class ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)

public:
    static QString of(const Record& record, const Mistake& mistake);

private:
    static QString betterTurn(const Record& record, const Mistake& mistake);
    static QString why(const Record& record, const Reason& reason);
};

} // namespace triada::arena
