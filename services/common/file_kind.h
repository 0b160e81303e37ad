#pragma once

#include <QStringList>

namespace triada {

struct FileKind {
    QString name;
    QStringList patterns; // "*.xml". When saving, the first gives its extension to a name that has none.
};

} // namespace triada
