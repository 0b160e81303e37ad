#pragma once

#include "services/banks/import.h"

#include <QStringList>

#include <optional>

// Several choices written in one cell.
namespace triada::banks {

[[nodiscard]] QStringList choicesInCell(const QString& cell);
// A comma may be part of the only one, so it does not split them.
[[nodiscard]] QStringList wrongChoicesInCell(const QString& cell);

// A question whose last lines are "a) …", "b) …" and so on, if the key is plainly a letter.
[[nodiscard]] std::optional<DraftResult> letteredDraft(const QString& cell, const QString& key);

} // namespace triada::banks
