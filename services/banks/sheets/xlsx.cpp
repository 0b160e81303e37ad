#include "services/banks/drafting.h"
#include "services/banks/sheets/cell_text.h"
#include "services/banks/sheets/empty_rows.h"
#include "services/banks/sheets/package.h"
#include "services/banks/sheets/sheets.h"
#include "services/banks/sheets/table_import.h"
#include "services/banks/sheets/workbook.h"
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

class XlsxReader {
public:
    XlsxReader(Archive& archive, Import& import) : package_(archive, import), import_(import), book_(import) {}

    void read() {
        const QString path = package_.mainPart("xl/workbook.xml");
        const auto parts = package_.relationshipsOf(path);
        package_.forEach(pathOfKind(parts, u"sharedStrings"), u"si",
                         [&](const XmlElement& item) { strings_ += stringText(item); });
        readNumberFormats(pathOfKind(parts, u"styles"));
        package_.forEach(path, u"workbook", [&](const XmlElement& workbook) { readWorkbook(workbook, parts); });
        importTables(book_.sheets(), package_.pictures(), import_);
    }

private:
    void readWorkbook(const XmlElement& workbook, const QMap<QString, Relationship>& parts) {
        countsFrom1904_ = parseFlag(workbook.child(u"workbookPr").attribute(u"date1904")).value_or(false);
        uncalculated_ = parseFlag(workbook.child(u"calcPr").attribute(u"fullCalcOnLoad")).value_or(false);
        const std::vector<XmlElement>& sheets = workbook.child(u"sheets").children;
        for (auto sheet = sheets.begin(); sheet != sheets.end() && !import_.stopped(); ++sheet) {
            if (!sheet->attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)) {
                import_.beginStep(unpackingShare / static_cast<double>(sheets.end() - sheet));
                book_.beginSheet(sheet->attribute(u"name").toString());
                readSheet(parts.value(sheet->attribute(u"id").toString()).path);
            }
        }
    }

    void readNumberFormats(const QString& path) {
        QHash<int, QString> codes;
        package_.forEach(path, u"numFmts", [&](const XmlElement& formats) {
            for (const XmlElement& format : formats.children) {
                codes.insert(format.attribute(u"numFmtId").toInt(),
                             format.attribute(u"formatCode").left(255).toString());
            }
        });
        package_.forEach(path, u"cellXfs", [&](const XmlElement& styles) {
            for (const XmlElement& style : styles.children) {
                const int id = style.attribute(u"numFmtId").toInt();
                formats_ += numberFormat(id, codes.value(id));
            }
        });
    }

    void readSheet(const QString& path) {
        rowHeights_.clear();
        int line = 0;
        package_.parse(path, [&](XmlReader& xml) { readWithin(xml, line); }, dropEmptyRows);
        book_.attach(picturesOf(path));
    }

    void readWithin(XmlReader& xml, int& line) {
        while (import_.proceed(xml.fractionRead()) && xml.enterChild()) {
            if (xml.at(u"row")) {
                const XmlElement row = xml.readElement();
                line = std::min(std::max(row.attribute(u"r").toInt(), line + 1), lastSheetRow);
                if (const QStringView height = row.attribute(u"ht"); !height.isEmpty()) {
                    rowHeights_.insert(line, height.toDouble());
                }
                book_.append(readRow(row, line));
            } else if (xml.at(u"mergeCell")) {
                const QString range = xml.readElement().attribute(u"ref").toString();
                const QString first = range.section(u':', 0, 0);
                book_.mergeDown(lineOfReference(first), columnOfReference(first).value_or(0),
                                lineOfReference(range.section(u':', -1)));
            } else {
                readWithin(xml, line);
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
        const auto place = [&](const XmlElement& anchor) {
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
    Workbook book_;
    QStringList strings_;
    QList<NumberFormat> formats_; // By style.
    bool countsFrom1904_ = false;
    bool uncalculated_ = false;     // A script wrote it, and put 0 for what its formulas will give.
    QHash<int, double> rowHeights_; // Of the sheet being read, by line.
};

} // namespace

void readXlsx(Archive& archive, Import& import) {
    XlsxReader(archive, import).read();
}

} // namespace triada::banks
