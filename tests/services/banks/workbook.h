#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QMap>
#include <QString>

namespace triada::banks {

// The insides of an .xlsx file, as XML without the root elements.
struct WorkbookParts {
    QByteArrayList sheets; // The rows of "Sheet 1", "Sheet 2"…
    QByteArray sharedStrings;
    QByteArray styles;
    QByteArray drawing; // Over the first sheet. Its picture has the id "image".
    QByteArray image;
    QByteArray settings; // Within <workbook>.
};

[[nodiscard]] QByteArray zipOf(const QMap<QString, QByteArray>& files);
// An .ods file with those tables and styles. Its picture is "Pictures/1.png".
[[nodiscard]] QByteArray odsOf(const QByteArray& tables, const QByteArray& styles = {}, const QByteArray& image = {});
[[nodiscard]] QByteArray workbookOf(const WorkbookParts& parts);

} // namespace triada::banks
