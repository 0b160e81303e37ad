#include "services/banks/drafting.h"
#include "services/banks/sheets/cell_text.h"
#include "services/banks/sheets/package.h"
#include "services/banks/sheets/sheets.h"
#include "services/banks/sheets/table_import.h"
#include "services/banks/sheets/workbook.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <cmath>

namespace triada::banks {

namespace {

// "1.5cm" and the like.
double pointsOf(QStringView length) {
    const std::pair<QStringView, double> units[] = {{u"cm", 72 / 2.54}, {u"mm", 72 / 25.4}, {u"in", 72}, {u"pt", 1}};
    const auto* unit = std::ranges::find(units, length.right(2), &std::pair<QStringView, double>::first);
    return unit != std::end(units) ? length.chopped(2).toDouble() * unit->second : 0;
}

int countOf(const XmlElement& element, QStringView attribute, int most) {
    return std::clamp(element.attribute(attribute).toInt(), 1, most);
}

// A number is stored in full beside the text that shows it, which may be rounded or have a currency.
QString odsNumberText(double value, const QString& shown, bool percent) {
    static const QRegularExpression asShown = wholly(R"(0\d+|-?(?:\d+ +)?\d+/\d+)");
    static const QRegularExpression decimals(R"([.,](\d+)\D*$)");
    if (matches(asShown, shown)) {
        return shown.simplified();
    }
    return numberText(value, {.kind = percent ? NumberFormat::Kind::Percent : NumberFormat::Kind::General,
                              .decimals = static_cast<int>(decimals.match(shown).capturedLength(1))});
}

class OdsReader {
public:
    OdsReader(Archive& archive, Import& import) : package_(archive, import), import_(import), book_(import) {}

    void read() {
        import_.beginStep(unpackingShare);
        package_.parse("content.xml", [this](XmlReader& xml) { readWithin(xml); });
        importTables(book_.sheets(), package_.pictures(), import_);
    }

private:
    struct Merge {
        int line;
        int column;
        int lastLine;
    };

    // Rows may be nested in groups, so whatever is not known is entered.
    void readWithin(XmlReader& xml) {
        while (import_.proceed(xml.fractionRead()) && xml.enterChild()) {
            if (xml.at(u"style")) {
                readStyle(xml.readElement());
            } else if (xml.at(u"table") && !inTable_) {
                readTable(xml);
            } else if (xml.at(u"table-row") && inTable_) {
                readRows(xml.readElement());
            } else if (xml.at(u"shapes")) {
                findPictures(xml.readElement(), overPage_, 0, 0);
            } else if (xml.at(u"dde-links")) {
                xml.skipElement();
            } else {
                readWithin(xml);
            }
        }
    }

    void readStyle(const XmlElement& style) {
        const QString name = style.attribute(u"name").toString();
        if (style.child(u"table-properties").attribute(u"display") == u"false") {
            hiddenStyles_.insert(name);
        }
        if (const double height = pointsOf(style.child(u"table-row-properties").attribute(u"row-height")); height > 0) {
            rowHeights_.insert(name, height);
        }
        scripts_.insert(name, scriptAt(style.child(u"text-properties").attribute(u"text-position")));
    }

    void readTable(XmlReader& xml) {
        const XmlElement tag = xml.startTag();
        if (hiddenStyles_.contains(tag.attribute(u"style-name").toString())) {
            xml.skipElement();
            return;
        }
        book_.beginSheet(tag.attribute(u"name").toString());
        line_ = 1;
        top_ = 0;
        inTable_ = true;
        readWithin(xml);
        inTable_ = false;
        for (const Merge& merge : std::exchange(merges_, {})) {
            book_.mergeDown(merge.line, merge.column, merge.lastLine);
        }
        overPage_.clear();
        book_.attach(std::exchange(pictures_, {}));
    }

    // One element stands for a run of equal rows, so a million empty ones cost nothing.
    void readRows(const XmlElement& element) {
        const int count = countOf(element, u"number-rows-repeated", lastSheetRow);
        const double height = rowHeights_.value(element.attribute(u"style-name").toString(), usualRowHeight);
        Row row{line_};
        int column = 0;
        for (const XmlElement& cell : element.children) {
            const int end =
                std::min(column + countOf(cell, u"number-columns-repeated", lastSheetColumn), lastSheetColumn);
            if (cell.is(u"table-cell") && (!cell.children.empty() || !cell.attribute(u"value-type").isEmpty() ||
                                           !cell.attribute(u"formula").isEmpty())) {
                readCells(cell, row, column, end);
                findPictures(cell, pictures_, line_, height);
            }
            column = end;
        }
        for (int copy = 0; copy < count && !row.isEmpty() && !import_.stopped(); ++copy) {
            row.line = line_ + copy;
            book_.append(row);
        }
        placePagePictures(count, height);
        line_ = std::min(line_ + count, lastSheetRow);
    }

    // Those anchored to the page only say how far down they are.
    void placePagePictures(int rows, double height) {
        const double bottom = top_ + rows * height;
        while (!overPage_.empty() && overPage_.back().offset < bottom) {
            FloatingPicture& picture = pictures_.emplace_back(std::move(overPage_.back()));
            overPage_.pop_back();
            const int below = static_cast<int>(std::clamp((picture.offset - top_) / height, 0.0, rows - 1.0));
            picture.line = line_ + below;
            picture.offset -= top_ + below * height;
            picture.rowHeight = height;
        }
        top_ = bottom;
    }

    static void findPictures(const XmlElement& within, std::vector<FloatingPicture>& found, int line,
                             double rowHeight) {
        const auto length = [](QStringView text) { return std::isfinite(pointsOf(text)) ? pointsOf(text) : 0; };
        for (const XmlElement& child : within.children) {
            if (const QStringView path = child.child(u"image").attribute(u"href");
                child.is(u"frame") && !path.isEmpty()) {
                // A chart or a formula comes with a picture of itself, which is of no use.
                if (!child.child(u"object").exists()) {
                    found.push_back({path.toString(), line, length(child.attribute(u"y")), rowHeight,
                                     length(child.attribute(u"height"))});
                }
            } else if (child.is(u"g") || child.is(u"a")) {
                findPictures(child, found, line, rowHeight);
            }
        }
        if (within.is(u"shapes") && line == 0) {
            std::ranges::sort(found, std::greater(), &FloatingPicture::offset);
        }
    }

    void readCells(const XmlElement& cell, Row& row, int first, int end) {
        QStringList paragraphs;
        for (const XmlElement& paragraph : cell.children) {
            if (paragraph.is(u"p")) {
                paragraphs += textOf(paragraph);
            }
        }
        const QString shown = withoutControls(paragraphs.join(u'\n')).trimmed();
        for (int column = first; column < std::min(end, std::max(first + 1, maxColumns)); ++column) {
            putCell(cell, shown, row, column);
        }
        if (const int span = countOf(cell, u"number-rows-spanned", lastSheetRow); span > 1 && !shown.isEmpty()) {
            merges_.push_back({line_, first, line_ + span - 1});
        }
    }

    static void putCell(const XmlElement& cell, const QString& shown, Row& row, int column) {
        const QStringView type = cell.attributes.value("office:value-type");
        const bool uncalculated = !cell.attribute(u"formula").isEmpty() && type.isEmpty() && cell.children.empty();
        bool isNumber = false;
        const double value = cell.attribute(u"value").toDouble(&isNumber);
        if (uncalculated || cell.attributes.value("calcext:value-type") == u"error" ||
            (!cell.attribute(u"formula").isEmpty() && (shown.startsWith(u'#') || shown.startsWith(u"Err:")) &&
             isNumber)) {
            row.remarks += {column, CellRemark::Kind::Error};
            row.put(column, shown);
        } else if (type == u"boolean") {
            row.put(column, truthText(cell.attribute(u"boolean-value") == u"true"));
        } else if (type == u"date") {
            const QString standard =
                DateFormat(u"yyyy h").standard(Moment::ofIso(cell.attribute(u"date-value").toString()));
            putMoment(row, column, shown.isEmpty() || shown.startsWith(u"##") ? standard : shown, standard);
        } else {
            row.put(column, isNumber && type != u"string" ? odsNumberText(value, shown, type == u"percentage") : shown);
        }
    }

    [[nodiscard]] QString textOf(const XmlElement& element) const {
        constexpr int mostSpaces = 100;
        QString text;
        qsizetype copied = 0;
        for (const XmlElement& child : element.children) {
            text += element.text.mid(copied, child.placeInParent - copied);
            copied = child.placeInParent;
            if (child.is(u"s") || child.is(u"tab")) {
                text += QString(countOf(child, u"c", mostSpaces), u' ');
            } else if (child.is(u"line-break")) {
                text += u'\n';
            } else if (!child.is(u"annotation")) {
                text += scriptText(textOf(child), scripts_.value(child.attribute(u"style-name").toString()));
            }
        }
        return text + element.text.mid(copied);
    }

    Package package_;
    Import& import_;
    Workbook book_;
    QSet<QString> hiddenStyles_;
    QHash<QString, double> rowHeights_;
    QHash<QString, trivia::Script> scripts_;

    // Of the table being read.
    bool inTable_ = false;
    int line_ = 1;
    double top_ = 0;
    std::vector<Merge> merges_;
    std::vector<FloatingPicture> pictures_;
    std::vector<FloatingPicture> overPage_; // Not yet placed; the highest last.
};

} // namespace

void readOds(Archive& archive, Import& import) {
    OdsReader(archive, import).read();
}

} // namespace triada::banks
