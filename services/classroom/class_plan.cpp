#include "services/classroom/class_plan.h"

namespace triada::classroom {

QStringList namesNotTaken(QStringList roster, const quiz::Record& record) {
    roster.removeIf([&](const QString& name) { return record.playerNamed(Nickname(name.toStdString())).has_value(); });
    return roster;
}

} // namespace triada::classroom
