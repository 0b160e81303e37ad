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
    [[nodiscard]] static QString rules(const QString& shortcuts); // Markdown.
    [[nodiscard]] static QString scoring();

    [[nodiscard]] static QString describe(const BoardError& error);
    [[nodiscard]] static QString whyUnsolvable(const Board& board);

    [[nodiscard]] static QString tile(Tile tile, int firstNumber);
    // "right arrow (→)": in words too, since a screen reader may skip the sign.
    [[nodiscard]] static QString arrowKey(Direction key);
    [[nodiscard]] static QString size(Size size);
    // "1:05", or "1:05.3" with tenths.
    [[nodiscard]] static QString clock(Millis time);
    [[nodiscard]] static QString preciseClock(Millis time);
};

} // namespace triada::puzzle
