#pragma once

#include "core/trivia/text/formula.h"
#include "services/common/language.h"

// What a screen reader says. A pupil's page may be in another language than the program, so these words are kept in
// both at once, rather than in the translation files.
namespace triada::trivia {

// A packed text (rich_text.h) with its formulas and gaps in words. A plain one is returned as it is.
[[nodiscard]] QString spokenText(const QString& packed, Language language = currentLanguage());
[[nodiscard]] QString spokenFormula(const MathNode& formula, Language language);

// Goes beside the source of a formula that is not understood.
[[nodiscard]] QString unreadFormulaNote(Language language);

} // namespace triada::trivia
