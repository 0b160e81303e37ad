#pragma once

#include "services/banks/drafting.h"
#include "services/banks/text/markup.h"

// What the formats of flashcards share: a front is asked, and a back is typed.
namespace triada::banks {

// The back as it is written is right, and so is each of "coche / auto", with or without a placeholder like "(algo)".
[[nodiscard]] trivia::Draft cardDraft(const QString& back);
[[nodiscard]] DraftResult cardDraft(const Fragment& front, const Fragment& back, const FindPicture& findPicture);

// For a text with a gapStandIn for each answer. One answer is typed under the text, and several in their gaps.
[[nodiscard]] DraftResult blanksDraft(Fragment text, const QStringList& answers, const FindPicture& findPicture);

// One of an Anki note's fields.
[[nodiscard]] Fragment ankiField(const QString& field, Markup markup);

} // namespace triada::banks
