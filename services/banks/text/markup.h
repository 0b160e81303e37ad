#pragma once

#include "services/banks/text/html.h"

#include <QStringList>

namespace triada::banks {

// What a format says about a text.
enum class Markup {
    Verbatim,
    MostlyPlain, // Plain by its format, but people paste 10<sup>2</sup> into it. A sample of code stays as it is.
    Cell,        // The same, with the entities that exports leave in a sheet.
    Unstated,    // HTML if it looks like it. Line breaks count.
    Html,
    Markdown,
};

// Makes formulas of all that other people's formats write as such, `$…$` included. Both texts are packed (rich_text.h).
[[nodiscard]] QString withFormulas(const QString& packed);

// These give packed text, with its formulas found unless it is verbatim.
[[nodiscard]] Fragment readMarkup(const QString& source, Markup markup);
[[nodiscard]] QStringList tidiedTexts(QStringList sources, Markup markup = Markup::MostlyPlain);

} // namespace triada::banks
