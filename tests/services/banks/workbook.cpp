#include "tests/services/banks/workbook.h"

#include <zip.h>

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
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* zip = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const auto index =
            zip_file_add(zip, qUtf8Printable(name), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(zip);
    zip_stat_t written{};
    zip_source_stat(memory, &written);
    QByteArray packed(static_cast<qsizetype>(written.size), Qt::Uninitialized);
    zip_source_open(memory);
    zip_source_read(memory, packed.data(), written.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return packed;
}

QByteArray odsOf(const QByteArray& tables, const QByteArray& styles, const QByteArray& image) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"Pictures/1.png", image},
                  {"content.xml", enclosed("office:document-content", enclosed("office:automatic-styles", styles) +
                                                                          enclosed("office:spreadsheet", tables))}});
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
    files["xl/workbook.xml"] = enclosed("workbook", enclosed("sheets", sheets) + parts.settings);
    files["xl/_rels/workbook.xml.rels"] = enclosed("Relationships", relationships);
    return zipOf(files);
}

} // namespace triada::banks
