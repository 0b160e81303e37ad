#pragma once

#include <QString>

namespace triada::net {

// In characters. Longer ones are cut.
constexpr int longestTitle = 120;
constexpr int longestJoinCode = 40;

// One line of at most so many characters, with no stray spaces and nothing that could reorder the text around it.
[[nodiscard]] QString tidyLabel(const QString& text, int longest);

// Join codes are the same when these are.
[[nodiscard]] QString canonicalCode(const QString& code);

} // namespace triada::net
