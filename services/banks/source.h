#pragma once

#include <QByteArray>
#include <QString>

namespace triada::banks {

// A text file's content, ready to be recognised and read.
struct Source {
    QByteArray bytes; // UTF-8 with \n line ends.
    QString head;     // The start of the text: enough to tell its format.
    QString xmlRoot;  // The first element's name in lower case, if the text starts like XML.

    [[nodiscard]] QString text() const { return QString::fromUtf8(bytes); }
};

} // namespace triada::banks
