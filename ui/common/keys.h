#pragma once

#include <QKeySequence>

// The names of keys, in the player's language and as this system writes them. A text never spells one out: it takes
// one of these as an argument.
namespace triada {

inline constexpr QKeyCombination quitKeys = Qt::CTRL | Qt::Key_Q;

// "Ctrl+Z". The key that sends an answer is named by Qt::Key_Enter.
[[nodiscard]] QString keyName(const QKeySequence& keys);
[[nodiscard]] QString keyName(Qt::Modifier modifier);
// "Undo (Ctrl+Z)", for a tool tip.
[[nodiscard]] QString withKey(const QString& text, const QKeySequence& keys);

} // namespace triada
