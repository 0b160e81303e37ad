#include "ui/common/preferences.h"

namespace triada {
namespace {

constexpr int settingsVersion = 1;

const QStringList& themeNames() {
    static const QStringList names{"system", "light", "dark"};
    return names;
}

} // namespace

Language Preferences::language() const {
    return languageFromCode(recall("language").toString()).value_or(systemLanguage());
}

ThemeChoice Preferences::themeChoice() const {
    const auto index = themeNames().indexOf(recall("theme").toString());
    return index < 0 ? ThemeChoice::System : static_cast<ThemeChoice>(index);
}

int Preferences::volume() const {
    return recallInt("volume", 0, 100, 80);
}

bool Preferences::muted() const {
    return recall("muted").toBool();
}

bool Preferences::reducedMotion() const {
    return recall("reducedMotion").toBool();
}

int Preferences::triviaTimePercent() const {
    return recallInt("triviaTimePercent", 100, maxTriviaTimePercent, 100);
}

QString Preferences::nickname() const {
    const Nickname saved(recall("nickname").toString().toStdString());
    return saved.empty() ? tr("Player") : QString::fromStdString(saved.text());
}

void Preferences::setLanguage(Language language) {
    remember("language", languageCode(language));
}

void Preferences::setThemeChoice(ThemeChoice choice) {
    remember("theme", themeNames()[static_cast<int>(choice)]);
}

void Preferences::setVolume(int volume) {
    remember("volume", volume);
}

void Preferences::setMuted(bool muted) {
    remember("muted", muted);
}

void Preferences::setReducedMotion(bool reduced) {
    remember("reducedMotion", reduced);
}

void Preferences::setTriviaTimePercent(int percent) {
    remember("triviaTimePercent", percent);
}

void Preferences::setNickname(const QString& nickname) {
    remember("nickname", nickname.simplified());
}

void Preferences::remember(const QString& key, const QVariant& value) {
    if (!settings_.contains("version")) {
        settings_.setValue("version", settingsVersion);
    }
    settings_.setValue(key, value);
    emit changed();
}

QVariant Preferences::recall(const QString& key, const QVariant& fallback) const {
    return settings_.value(key, fallback);
}

int Preferences::recallInt(const QString& key, int low, int high, int fallback) const {
    bool isNumber = false;
    const int value = recall(key).toInt(&isNumber);
    return isNumber && value >= low && value <= high ? value : fallback;
}

} // namespace triada
