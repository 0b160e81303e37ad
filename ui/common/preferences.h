#pragma once

#include "core/common/nickname.h"
#include "services/common/language.h"
#include "ui/common/theme.h"

#include <QObject>
#include <QSettings>

namespace triada {

// The user's settings, and the last choices on each set-up screen. A stored value that makes no sense reads as the
// default.
class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int maxTriviaTimePercent = 300;

    explicit Preferences(QSettings& settings) : settings_(settings) {}

    [[nodiscard]] Language language() const;
    [[nodiscard]] ThemeChoice themeChoice() const;
    [[nodiscard]] int volume() const; // 0 to 100.
    [[nodiscard]] bool muted() const;
    [[nodiscard]] bool reducedMotion() const;
    [[nodiscard]] int triviaTimePercent() const; // Of each question's own time, in solo play: 100 or more.
    [[nodiscard]] QString nickname() const;      // The last one used in any game, or a translated stand-in.

    void setLanguage(Language language);
    void setThemeChoice(ThemeChoice choice);
    void setVolume(int volume);
    void setMuted(bool muted);
    void setReducedMotion(bool reduced);
    void setTriviaTimePercent(int percent);
    void setNickname(const QString& nickname);

    // Keys are "game/name".
    void remember(const QString& key, const QVariant& value);
    [[nodiscard]] QVariant recall(const QString& key, const QVariant& fallback = {}) const;
    [[nodiscard]] int recallInt(const QString& key, int low, int high, int fallback) const;

signals:
    void changed();

private:
    QSettings& settings_;
};

} // namespace triada
