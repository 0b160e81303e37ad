#pragma once

#include "services/banks/archive.h"
#include "services/banks/source.h"

// The formats of flashcards.
namespace triada::banks {

// Anki's export that starts with "#separator:tab" and the like.
[[nodiscard]] bool hasAnkiHeaders(const Source& source);
// Rows of a front and a back, as older versions export them. Many texts could pass for this, so it is asked last.
[[nodiscard]] bool isBareCardList(const Source& source);
void readAnki(const Source& source, Import& import);
// An .apkg or .colpkg: a zip with a database, a list of media, and the media under numbers.
void readAnkiPackage(Archive& archive, Import& import);

[[nodiscard]] bool isKvtml(const Source& source);
void readKvtml(const Source& source, Import& import);

} // namespace triada::banks
