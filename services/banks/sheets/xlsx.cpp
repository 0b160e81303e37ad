#include "services/banks/sheets/xlsx.h"

#include "services/banks/drafting.h"
#include "services/banks/sheets/cell_text.h"
#include "services/banks/sheets/package.h"
#include "services/banks/sheets/table_import.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// From 0, for the letters of a reference such as "AB7".
std::optional<int> columnOfReference(QStringView reference) {
    constexpr int letters = 26;
    int number = 0;
    for (const QChar character : reference.left(3)) {
        if (character >= u'A' && character <= u'Z') {
            number = number * letters + (character.unicode() - u'A' + 1);
        }
    }
    return number > 0 ? std::optional(number - 1) : std::nullopt;
}

class WorkbookReader {
public:
    WorkbookReader(const QByteArray& zip, Import& import) : package_(zip, import), import_(import) {}

    void read() {
        std::vector<Table> tables;
        const std::vector<SheetPart> parts = readWorkbook();
        for (std::size_t index = 0; index < parts.size() && !import_.stopped(); ++index) {
            tables.push_back(readSheet(parts[index], unpacking.slice(index, parts.size())));
            attachPictures(parts[index].path, tables.back());
        }
        importTables(tables, import_, {unpacking.to, 1});
    }

private:
    struct SheetPart {
        QString name;
        QString path;
    };

    static constexpr ProgressRange unpacking{0, 0.7};

    std::vector<SheetPart> readWorkbook() {
        const QString stated = pathOfKind(package_.relationshipsOf({}), u"officeDocument");
        const QString path = stated.isEmpty() ? "xl/workbook.xml" : stated;
        const auto relationships = package_.relationshipsOf(path);
        package_.forEach(pathOfKind(relationships, u"sharedStrings"), u"si",
                         [&](const XmlElement& item, double) { strings_ += stringText(item); });
        readNumberFormats(pathOfKind(relationships, u"styles"));

        std::vector<SheetPart> parts;
        package_.forEach(path, u"workbook", [&](const XmlElement& workbook, double) {
            countsFrom1904_ = parseFlag(workbook.child(u"workbookPr").attribute(u"date1904")).value_or(false);
            for (const XmlElement& sheet : workbook.child(u"sheets").children) {
                if (!sheet.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)) {
                    parts.push_back({sheet.attribute(u"name").toString(),
                                     relationships.value(sheet.attribute(u"id").toString()).path});
                }
            }
        });
        return parts;
    }

    void readNumberFormats(const QString& path) {
        QHash<int, QString> codes;
        package_.forEach(path, u"numFmts", [&](const XmlElement& formats, double) {
            for (const XmlElement& format : formats.children) {
                codes.insert(format.attribute(u"numFmtId").toInt(),
                             format.attribute(u"formatCode").left(255).toString());
            }
        });
        package_.forEach(path, u"cellXfs", [&](const XmlElement& styles, double) {
            for (const XmlElement& style : styles.children) {
                const int id = style.attribute(u"numFmtId").toInt();
                formats_ += numberFormat(id, codes.value(id));
            }
        });
    }

    Table readSheet(const SheetPart& part, ProgressRange progress) {
        constexpr int lastRow = 1'048'576;
        Table sheet{part.name};
        int line = 0;
        package_.forEach(part.path, u"row", [&](const XmlElement& element, double fraction) {
            line = std::min(std::max(element.attribute(u"r").toInt(), line + 1), lastRow);
            if (import_.proceed(progress.at(fraction))) {
                import_.refuse(budget_.append(sheet, readRow(element, line)));
            }
        });
        return sheet;
    }

    [[nodiscard]] Row readRow(const XmlElement& element, int line) const {
        Row row{line};
        int column = -1;
        for (const XmlElement& cell : element.children) {
            column = columnOfReference(cell.attribute(u"r")).value_or(column + 1);
            const bool uncalculated =
                cell.child(u"f").exists() && cell.child(u"v").text.isEmpty() && cell.attribute(u"t") != u"str";
            if (uncalculated || cell.attribute(u"t") == u"e") {
                row.remarks += {column, CellRemark::Kind::Error};
            }
            row.put(column, cellText(cell));
        }
        return row;
    }

    [[nodiscard]] QString cellText(const XmlElement& cell) const {
        const QStringView type = cell.attribute(u"t");
        const QString value = cell.child(u"v").text.trimmed();
        if (value.isEmpty()) {
            return stringText(cell.child(u"is"));
        }
        if (type == u"s") {
            return strings_.value(value.toInt());
        }
        if (type == u"b") {
            return truthText(value != u"0");
        }
        const bool number = type.isEmpty() || type == u"n";
        return number ? numberText(value, formats_.value(cell.attribute(u"s").toInt()), countsFrom1904_) : value;
    }

    // A picture belongs to the row that its top corner lies in.
    void attachPictures(const QString& sheetPath, Table& sheet) {
        const QString drawing = pathOfKind(package_.relationshipsOf(sheetPath), u"drawing");
        if (drawing.isEmpty()) {
            return;
        }
        const auto images = package_.relationshipsOf(drawing);
        const auto attach = [&](const XmlElement& anchor, double) {
            const qint64 line = qint64{anchor.child(u"from").child(u"row").text.toInt()} + 1;
            const XmlElement& blip = anchor.child(u"pic").child(u"blipFill").child(u"blip");
            const auto row = std::ranges::lower_bound(sheet.rows, line, {}, &Row::line);
            if (blip.exists() && row != sheet.rows.end() && row->line == line) {
                row->pictures += package_.read(images.value(blip.attribute(u"embed").toString()).path);
            }
        };
        package_.forEach(drawing, u"twoCellAnchor", attach);
        package_.forEach(drawing, u"oneCellAnchor", attach);
    }

    Package package_;
    Import& import_;
    TableBudget budget_;
    QStringList strings_;
    QList<NumberFormat> formats_; // By style.
    bool countsFrom1904_ = false;
};

} // namespace

bool isXlsx(const Source& source) {
    // The names of a zip's parts are stored as plain text.
    return source.bytes.startsWith("PK\x03\x04") && source.bytes.contains("xl/");
}

void readXlsx(const Source& source, Import& import) {
    WorkbookReader(source.bytes, import).read();
}

} // namespace triada::banks
