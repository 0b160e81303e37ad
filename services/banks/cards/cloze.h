#pragma once

#include "services/banks/cards/card.h"

// Anki's cloze deletions, as in "{{c1::Lima::city}} is in {{c2::Peru}}". Anki makes a card for each number, with those
// deletions hidden and the others shown.
namespace triada::banks {

[[nodiscard]] bool hasCloze(QStringView field);

// An exported card no longer has that syntax, only spans on both sides. This gives its front with the syntax back, or
// nothing if it is no cloze card.
[[nodiscard]] QString clozeOfExportedCard(const QString& front, const QString& back);

// One for each card.
[[nodiscard]] std::vector<DraftResult> clozeDrafts(const QString& field, Markup markup, const FindPicture& findPicture);

} // namespace triada::banks
