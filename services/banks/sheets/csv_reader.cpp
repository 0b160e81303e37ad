#include "services/banks/sheets/csv_rows.h"
#include "services/banks/sheets/layout.h"
#include "services/banks/sheets/sheets.h"
#include "services/banks/sheets/table_import.h"
#include "services/banks/sheets/workbook.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

struct CsvDialect {
    QChar separator;
    Layout layout;
};

// The separator is the one that makes the most sense of the header.
std::optional<CsvDialect> findDialect(QStringView head) {
    std::optional<CsvDialect> best;
    for (const QChar separator : QStringView(u",;\t|")) {
        const std::vector<Row> rows = CsvRows(head, separator).take(maxRowsBeforeHeader);
        if (auto layout = findLayout(rows); layout && (!best || layout->columns.size() > best->layout.columns.size())) {
            best = {separator, std::move(*layout)};
        }
    }
    return best;
}

// With no header to go by: the one that gives the first rows, bar a title, the same number of fields.
std::optional<QChar> evenSeparator(QStringView head) {
    constexpr std::size_t rowsToStudy = 5;
    for (const QChar separator : csvSeparators) {
        std::vector<Row> rows = CsvRows(head, separator).take(rowsToStudy);
        if (rows.size() > 2 && rows.front().cells.size() == 1) {
            rows.erase(rows.begin());
        }
        if (rows.size() >= 2 && rows.front().width >= 2 &&
            std::ranges::adjacent_find(rows, std::not_equal_to(), &Row::width) == rows.end()) {
            return separator;
        }
    }
    return std::nullopt;
}

} // namespace

bool isCsv(const Source& source) {
    if (findDialect(source.head)) {
        return true;
    }
    // A header that names only the answers is no card.
    static const QRegularExpression key = wholly("(?:correct|right) answer|(?:respuesta )?correcta");
    const auto separator = evenSeparator(source.head);
    const auto namesTheKey = [](const QString& cell) { return matches(key, keyword(cell)); };
    return separator && std::ranges::any_of(CsvRows(source.head, *separator).take(1).front().cells, namesTheKey);
}

bool isSurelyCsv(const Source& source) {
    constexpr std::size_t rowsToStudy = 5;
    static const QRegularExpression ofGift(R"(\{|^//|^\$CATEGORY:)");
    static const QRegularExpression underMarkdownHeader = wholly(R"(\|[-: |]++)");
    const auto dialect = findDialect(source.head);
    if (!dialect) {
        return false;
    }
    CsvRows rows(source.head, dialect->separator);
    const std::vector<Row> top = rows.take(dialect->layout.headerIndex + 1);
    const std::vector<Row> body = rows.take(rowsToStudy);
    if (!body.empty() && matches(underMarkdownHeader, body.front().cells.join(dialect->separator))) {
        return false;
    }
    return std::ranges::none_of(top, [](const Row& row) { return matches(ofGift, row.cells.join(u' ')); }) &&
           2 * std::ranges::count_if(body, [](const Row& row) { return row.cells.size() > 1; }) > std::ssize(body);
}

bool isUnheadedCsv(const Source& source) {
    const QStringView start = QStringView(source.head).trimmed();
    return !start.startsWith(u'<') && !start.startsWith(u'{') && !start.startsWith(u'[') && evenSeparator(source.head);
}

void readCsv(const Source& source, Import& import) {
    const auto dialect = findDialect(source.head);
    constexpr double splittingShare = 0.25;
    const QString text = source.text();
    Workbook book(import);
    book.beginSheet({});
    import.beginStep(splittingShare);
    CsvRows rows(text, dialect ? dialect->separator : evenSeparator(source.head).value_or(u','));
    for (auto row = rows.next(); row && import.proceed(rows.fractionRead()); row = rows.next()) {
        book.append(std::move(*row));
    }
    importTables(book.sheets(), picturesBeside(import), import);
}

} // namespace triada::banks
