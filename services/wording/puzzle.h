#pragma once

#include "core/common/time.h"
#include "core/puzzle/notation.h"

#include <QCoreApplication>

namespace triada::puzzle {

// The texts that several screens, or a screen and the terminal, share.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(triada::puzzle::Wording)

public:
    [[nodiscard]] static QString title();
    [[nodiscard]] static QString rules(); // Markdown.
    [[nodiscard]] static QString scoring();

    [[nodiscard]] static QString describe(const BoardError& error);
    [[nodiscard]] static QString whyUnsolvable(const Board& board);

    [[nodiscard]] static QString size(Size size);
    // "1:05", or "1:05.3" with tenths.
    [[nodiscard]] static QString clock(Millis time);
    [[nodiscard]] static QString preciseClock(Millis time);
};

} // namespace triada::puzzle
