#pragma once

#include "services/banks/cards/anki_collection.h"
#include "services/banks/cards/cloze.h"
#include "services/banks/import.h"

namespace triada::banks {

// A card as its templates show it, in HTML.
struct AnkiSides {
    QString front;
    QString answer; // The field that is to be typed, or else the first on the back that is not on the front.
    QString more;   // The next such field.
};

[[nodiscard]] AnkiSides sidesOf(const AnkiCard& card);

// One question, or one for each number of the cloze deletions on the front, which the answer then explains.
void addAnkiCard(Import& import, int line, const AnkiSides& sides, const QString& deck, Markup markup,
                 const FindPicture& findPicture);

} // namespace triada::banks
