#pragma once

#include "core/trivia/quiz/standings.h"

#include <QCoreApplication>

#include <vector>

namespace triada::trivia {

// A standing, with who it is.
struct Placing : quiz::Standing {
    Q_DECLARE_TR_FUNCTIONS(Placing)

public:
    QString name;
    int avatar = 0; // It also gives the colour.

    [[nodiscard]] static QString teamName(int team) { return tr("Team %1").arg(team + 1); }
    [[nodiscard]] QString spoken() const;
};

// The first few teams, or else players.
[[nodiscard]] std::vector<Placing> placingsOf(const quiz::Record& record, int most);
// The same for a class: no pupil is shown last or with no points, however few they are.
[[nodiscard]] std::vector<Placing> leadersOf(const quiz::Record& record, int most);

} // namespace triada::trivia
