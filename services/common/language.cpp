#include "services/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace triada {
namespace {

constexpr auto translatorName = "triadaTranslator";

void installCatalogue(const QString& path) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(path)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QString languageCode(Language language) {
    return language == Language::Spanish ? "es" : "en";
}

QString nativeName(Language language) {
    return language == Language::Spanish ? "Español" : "English";
}

std::optional<Language> languageFromCode(const QString& code) {
    for (const Language language : {Language::Spanish, Language::English}) {
        if (code == languageCode(language)) {
            return language;
        }
    }
    return std::nullopt;
}

Language systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        const QString code = tag.section('-', 0, 0);
        if (QStringList{"es", "ca", "eu", "gl"}.contains(code)) {
            return Language::Spanish;
        }
        if (code == "en") {
            break;
        }
    }
    return Language::English;
}

void useLanguage(Language language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    const QString code = languageCode(language);
    // The system's own variety keeps its way of writing numbers and dates: Mexico's is not Spain's.
    const QLocale generic(code);
    QLocale::setDefault(QLocale::system().language() == generic.language() ? QLocale::system() : generic);
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
    installCatalogue(":/translations/triada_" + code);
}

Language currentLanguage() {
    return QLocale().language() == QLocale::Spanish ? Language::Spanish : Language::English;
}

} // namespace triada
