#pragma once

#include "core/arena/record.h"
#include "ui/arena/board/scene.h"

#include <QCoreApplication>

namespace triada::arena {

// The board in words, for screen readers and for the turn panel. The record gives the names.
class Description {
    Q_DECLARE_TR_FUNCTIONS(Description)

public:
    static QString ofHero(const Record& record, const Fighter& fighter);
    static QString ofCell(const Record& record, const Scene& scene, Cell cell);
    // Whom the current hero would strike from a cell, and for how much; empty if nobody.
    static QString ofStrikes(const Match& match, Cell origin);
    // The sums behind a scene's preview, a line each: the blows that it aims, or, with an enemy pointed at, the two
    // that the heroes would trade.
    static QStringList ofPreview(const Scene& scene);

private:
    static QStringList sumsOf(const Match& match, const std::vector<Wound>& strikes);
    // Empty unless an enemy stands on `cell`.
    static QStringList tradeWith(const Scene& scene, Cell cell);
};

} // namespace triada::arena
