#include "tests/services/banks/workbook.h"

#include <QBuffer>
#include <quazip.h>
#include <quazipfile.h>

namespace triada::banks {

namespace {

QByteArray enclosed(const QByteArray& name, const QByteArray& content) {
    return '<' + name + '>' + content + "</" + name + '>';
}

QByteArray relationshipTo(const QByteArray& id, const QByteArray& kind, const QByteArray& target) {
    return "<Relationship Id='" + id + "' Type='relationships/" + kind + "' Target='" + target + "'/>";
}

} // namespace

QByteArray zipOf(const QMap<QString, QByteArray>& files) {
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        QuaZipFile file(&zip);
        file.open(QIODevice::WriteOnly, QuaZipNewInfo(name), nullptr, 0, Z_DEFLATED, Z_BEST_SPEED);
        file.write(bytes);
    }
    zip.close();
    return buffer.data();
}

QByteArray workbookOf(const WorkbookParts& parts) {
    QMap<QString, QByteArray> files{
        {"xl/sharedStrings.xml", enclosed("sst", parts.sharedStrings)},
        {"xl/styles.xml", enclosed("styleSheet", parts.styles)},
        {"xl/drawings/drawing.xml", enclosed("wsDr", parts.drawing)},
        {"xl/media/image.png", parts.image},
        {"xl/drawings/_rels/drawing.xml.rels", relationshipTo("image", "image", "../media/image.png")},
        {"xl/worksheets/_rels/1.xml.rels", relationshipTo("drawing", "drawing", "/xl/drawings/drawing.xml")},
    };
    QByteArray sheets;
    QByteArray relationships = relationshipTo("strings", "sharedStrings", "sharedStrings.xml") +
                               relationshipTo("styles", "styles", "styles.xml");
    for (qsizetype index = 0; index < parts.sheets.size(); ++index) {
        const QByteArray number = QByteArray::number(index + 1);
        sheets += "<sheet name='Sheet " + number + "' r:id='" + number + "'/>";
        relationships += relationshipTo(number, "worksheet", "worksheets/" + number + ".xml");
        files["xl/worksheets/" + number + ".xml"] = enclosed("worksheet", enclosed("sheetData", parts.sheets[index]));
    }
    files["xl/workbook.xml"] = enclosed("workbook", enclosed("sheets", sheets));
    files["xl/_rels/workbook.xml.rels"] = enclosed("Relationships", relationships);
    return zipOf(files);
}

} // namespace triada::banks
