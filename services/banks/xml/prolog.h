#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>

namespace triada::banks {

// What comes before a document's root. It is read here rather than by Qt, which refuses a blank line before the
// declaration, believes the encoding that it names, and does not bound the work that entities cause.
struct XmlProlog {
    qsizetype length = 0;
    QHash<QString, QString> entities; // Those whose text is in the file itself.
    QString rootName;                 // In lower case; empty if no element follows.
};

[[nodiscard]] XmlProlog readProlog(const QByteArray& utf8);

} // namespace triada::banks
