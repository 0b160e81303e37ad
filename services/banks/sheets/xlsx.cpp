#include "services/banks/sheets/xlsx.h"

#include "services/banks/drafting.h"
#include "services/banks/sheets/cell_text.h"
#include "services/banks/sheets/empty_rows.h"
#include "services/banks/sheets/package.h"
#include "services/banks/sheets/table_import.h"
#include "services/banks/sheets/workbook_pictures.h"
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

int lineOfReference(QStringView reference) {
    return reference
        .sliced(std::ranges::find_if(reference, [](QChar next) { return next.isDigit(); }) - reference.begin())
        .toInt();
}

// In a group too. What a drawing offers to older programs repeats the rest.
void findImageIds(const XmlElement& within, QStringList& ids) {
    for (const XmlElement& child : within.children) {
        if (child.is(u"pic")) {
            ids += child.child(u"blipFill").child(u"blip").attribute(u"embed").toString();
        } else if (!child.is(u"Fallback")) {
            findImageIds(child, ids);
        }
    }
}

class WorkbookReader {
public:
    WorkbookReader(const QByteArray& zip, Import& import) : package_(zip, import), import_(import) {}

    void read() {
        std::vector<Table> tables;
        const std::vector<SheetPart> parts = readWorkbook();
        for (std::size_t index = 0; index < parts.size() && !import_.stopped(); ++index) {
            tables.push_back(readSheet(parts[index], unpacking.slice(index, parts.size())));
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
            uncalculated_ = parseFlag(workbook.child(u"calcPr").attribute(u"fullCalcOnLoad")).value_or(false);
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
        Table sheet{part.name};
        rowHeights_.clear();
        int line = 0;
        package_.parse(part.path, [&](XmlReader& xml) { readWithin(xml, sheet, line, progress); }, dropEmptyRows);
        attachPictures(picturesOf(part.path), sheet, package_, import_);
        return sheet;
    }

    void readWithin(XmlReader& xml, Table& sheet, int& line, ProgressRange progress) {
        while (import_.proceed(progress.at(xml.fractionRead())) && xml.enterChild()) {
            if (xml.at(u"row")) {
                const XmlElement row = xml.readElement();
                line = std::min(std::max(row.attribute(u"r").toInt(), line + 1), lastSheetRow);
                if (const QStringView height = row.attribute(u"ht"); !height.isEmpty()) {
                    rowHeights_.insert(line, height.toDouble());
                }
                import_.refuse(budget_.append(sheet, readRow(row, line)));
            } else if (xml.at(u"mergeCell")) {
                const QString range = xml.readElement().attribute(u"ref").toString();
                import_.refuse(budget_.mergeDown(sheet, lineOfReference(range.section(u':', 0, 0)),
                                                 columnOfReference(range.section(u':', 0, 0)).value_or(0),
                                                 lineOfReference(range.section(u':', -1))));
            } else {
                readWithin(xml, sheet, line, progress);
            }
        }
    }

    [[nodiscard]] Row readRow(const XmlElement& element, int line) const {
        Row row{line};
        int column = -1;
        for (const XmlElement& cell : element.children) {
            column = columnOfReference(cell.attribute(u"r")).value_or(column + 1);
            const QString value = cell.child(u"v").text.trimmed();
            const bool uncalculated = cell.child(u"f").exists() && cell.attribute(u"t") != u"str" &&
                                      (value.isEmpty() || (uncalculated_ && value == u"0"));
            if ((uncalculated || cell.attribute(u"t") == u"e") && column < maxColumns) {
                row.remarks += {column, CellRemark::Kind::Error};
            }
            putCell(row, column, cell, value);
        }
        return row;
    }

    void putCell(Row& row, int column, const XmlElement& cell, const QString& value) const {
        constexpr double firstDay = -693'593; // 1 January of the year 1.
        constexpr double lastDay = 2'958'465; // 31 December 9999.
        static const NumberFormat general;
        const QStringView type = cell.attribute(u"t");
        const int style = cell.attribute(u"s").toInt();
        const NumberFormat& format = style >= 0 && style < formats_.size() ? formats_[style] : general;
        bool isNumber = false;
        const double number = type.isEmpty() || type == u"n" ? value.toDouble(&isNumber) : 0;
        if (value.isEmpty()) {
            row.put(column, stringText(cell.child(u"is")));
        } else if (type == u"s") {
            row.put(column, strings_.value(value.toInt()));
        } else if (type == u"b") {
            row.put(column, truthText(parseFlag(value).value_or(true)));
        } else if (type == u"d" && Moment::ofIso(value).date.isValid()) {
            putMoment(row, column, Moment::ofIso(value), format);
        } else if (isNumber && format.date.exists() && number >= firstDay && number <= lastDay) {
            putMoment(row, column, Moment::ofDays(number, countsFrom1904_), format);
        } else {
            row.put(column, isNumber ? numberText(number, format) : stringText(value));
        }
    }

    std::vector<FloatingPicture> picturesOf(const QString& sheetPath) {
        constexpr double unitsInPoint = 12'700;
        constexpr double tallestRow = 409;
        const QString drawing = pathOfKind(package_.relationshipsOf(sheetPath), u"drawing");
        if (drawing.isEmpty()) {
            return {};
        }
        const auto images = package_.relationshipsOf(drawing);
        std::vector<FloatingPicture> pictures;
        const auto place = [&](const XmlElement& anchor, double) {
            const XmlElement& from = anchor.child(u"from");
            const XmlElement& to = anchor.child(u"to");
            const int line = std::clamp(from.child(u"row").text.toInt(), 0, lastSheetRow) + 1;
            const double offset = from.child(u"rowOff").text.toDouble() / unitsInPoint;
            // A row that states no height may have grown to fit its text.
            const bool atUsualEnd = offset <= usualRowHeight && offset > usualRowHeight * 3 / 4;
            const double rowHeight = rowHeights_.value(line, atUsualEnd ? usualRowHeight : tallestRow);
            // At least: the rows between its first and its last are counted as usual ones.
            const double rowsCrossed = to.child(u"row").text.toDouble() - line;
            const double height = !to.exists()      ? anchor.child(u"ext").attribute(u"cy").toDouble() / unitsInPoint
                                  : rowsCrossed < 0 ? 0
                                                    : std::max(0.0, rowHeight - offset) + rowsCrossed * usualRowHeight +
                                                          to.child(u"rowOff").text.toDouble() / unitsInPoint;
            QStringList ids;
            findImageIds(anchor, ids);
            for (const QString& id : std::as_const(ids)) {
                pictures.push_back({images.value(id).path, line, offset, rowHeight, height});
            }
        };
        package_.forEach(drawing, u"twoCellAnchor", place);
        package_.forEach(drawing, u"oneCellAnchor", place);
        return pictures;
    }

    Package package_;
    Import& import_;
    TableBudget budget_;
    QStringList strings_;
    QList<NumberFormat> formats_; // By style.
    bool countsFrom1904_ = false;
    bool uncalculated_ = false;     // A script wrote it, and put 0 for what its formulas will give.
    QHash<int, double> rowHeights_; // Of the sheet being read, by line.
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
