#pragma once

#include <QStringList>

namespace triada::classroom {

struct PastedRoster {
    QStringList names;   // Each fits a Nickname, and no two are the same.
    QStringList remarks; // Translated: each name that had to be shortened or told apart, or that the list is too long.
};

// A class list as a teacher pastes it: a name on each line, perhaps numbered or in several columns of a spreadsheet, or
// all on one line with commas or semicolons between them.
[[nodiscard]] PastedRoster readRoster(const QString& pasted);

} // namespace triada::classroom
