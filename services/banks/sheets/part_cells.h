#pragma once

#include "core/trivia/questions/draft.h"

#include <QStringList>

// A pair or a gap in one cell, written and read.
//
//     Perú → Lima        → Quito (a spare)
//     Ebro | río Ebro    3.14 ± 0.01    ✓ Ebro | Tajo (to pick)
namespace triada::banks {

[[nodiscard]] QStringList cellsOfPairs(const trivia::Draft& draft);
// Nothing if a cell is no pair.
[[nodiscard]] std::optional<trivia::Draft> matchingOfCells(const QStringList& cells);

[[nodiscard]] QStringList cellsOfGaps(const trivia::Draft& draft);
// The text has a row of underscores for each cell.
[[nodiscard]] trivia::Draft gapsOfCells(const QString& packedText, const QStringList& cells, bool exact);

} // namespace triada::banks
