#pragma once

#include <QCoreApplication>
#include <QString>

namespace triada::arena {

// The help's rules. The figures come from Rules, so that they cannot drift from the game's.
class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    static QString tagline() { return tr("Warriors, mages and archers: be the last one standing."); }
    static QString markdown();

private:
    static QStringList turn();
    static QStringList classes();
    static QStringList damage();
    static QStringList siege();
    static QStringList quick();
    static QStringList controls();
};

} // namespace triada::arena
