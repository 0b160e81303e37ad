#pragma once

#include <QString>

#include <optional>

namespace triada {

enum class Language { Spanish, English };

[[nodiscard]] QString languageCode(Language language);
[[nodiscard]] QString nativeName(Language language);
[[nodiscard]] std::optional<Language> languageFromCode(const QString& code);

// The first of the system's languages that Triada speaks; the other languages of Spain count as Spanish.
[[nodiscard]] Language systemLanguage();

// Loads Triada's and Qt's own translations and sets the default locale. Texts already on screen do not change.
void useLanguage(Language language);
[[nodiscard]] Language currentLanguage();

} // namespace triada
