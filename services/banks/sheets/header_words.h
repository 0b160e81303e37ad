#pragma once

#include "services/banks/readings.h"

// The words that Triada knows in a table, in Spanish and English.
namespace triada::banks {

using trivia::Column;

struct Header {
    Column role = Column::Unused;
    int order = 0; // Its own number if the role is numbered. Otherwise, the lower the surer.
    int column = 0;
    bool markedRight = false; // As in "Option 1 (correct)".
};

[[nodiscard]] std::optional<Header> readHeader(const QString& text, int column);

// Whether a table may have several columns with that meaning.
[[nodiscard]] bool isNumbered(Column role);
// "Nº", "#", "Id".
[[nodiscard]] bool headsRowNumbers(const QString& text);
// "Respuesta alternativa": another right answer in Spain, and a choice in Chile.
[[nodiscard]] bool headsAlternative(const QString& text);
// The same number for every name of one language.
[[nodiscard]] std::optional<int> languageNamed(const QString& text);
// "2", "media" or "hard".
[[nodiscard]] std::optional<int> parseLevel(const QString& text);
// "0,5" or "2 puntos", within the limits.
[[nodiscard]] std::optional<double> parsePoints(const QString& text);
// Those of Kahoot, Quizizz and Blooket, which ask for the right choice's number.
[[nodiscard]] bool isTemplateHeader(const QString& text);

} // namespace triada::banks
