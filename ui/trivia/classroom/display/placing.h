#pragma once

#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QLocale>

namespace triada::trivia {

// A pupil or a team among the leaders.
struct Placing {
    Q_DECLARE_TR_FUNCTIONS(Placing)

public:
    int rank = 1; // Those who tie share it.
    QString name;
    int avatar = 0;
    Hue hue = Hue::Violet;
    int points = 0;
    int gained = 0;    // With the last question.
    int rowBefore = 0; // From 0, before the last question.
    int streak = 0;

    bool operator==(const Placing&) const = default;

    [[nodiscard]] static QString teamName(int team) { return tr("Team %1").arg(team + 1); }
    [[nodiscard]] QString spoken() const {
        return tr("Place %1: %2, %Ln point(s)", nullptr, points).arg(QString::number(rank), name);
    }
};

} // namespace triada::trivia
