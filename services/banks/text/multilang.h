#pragma once

#include <QString>

namespace triada::banks {

// Moodle gives a text in several languages with <span lang="es" class="multilang"> or {mlang es}…{mlang}. This keeps
// the interface's language, or else the one marked "other", or else the first, and all that is outside the marks.
[[nodiscard]] QString inOneLanguage(const QString& text);

} // namespace triada::banks
