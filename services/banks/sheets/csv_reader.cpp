#include "services/banks/sheets/csv.h"
#include "services/banks/sheets/csv_rows.h"
#include "services/banks/sheets/sheet_questions.h"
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

} // namespace

bool isCsv(const Source& source) {
    return findDialect(source.head).has_value();
}

bool isSurelyCsv(const Source& source) {
    constexpr std::size_t rowsToStudy = 5;
    static const QRegularExpression ofGift(R"(\{|^//|^\$CATEGORY:)");
    const auto dialect = findDialect(source.head);
    if (!dialect) {
        return false;
    }
    CsvRows rows(source.head, dialect->separator);
    const std::vector<Row> top = rows.take(dialect->layout.headerIndex + 1);
    const std::vector<Row> body = rows.take(rowsToStudy);
    return std::ranges::none_of(top, [](const Row& row) { return matches(ofGift, row.cells.join(u' ')); }) &&
           2 * std::ranges::count_if(body, [](const Row& row) { return row.cells.size() > 1; }) > std::ssize(body);
}

void readCsv(const Source& source, Import& import) {
    const auto dialect = findDialect(source.head);
    if (!dialect) {
        return;
    }
    constexpr ProgressRange splitting{0, 0.25};
    const QString text = source.text();
    Sheet sheet;
    SheetBudget budget;
    CsvRows rows(text, dialect->separator);
    for (auto row = rows.next(); row && import.proceed(splitting.at(rows.fractionRead())); row = rows.next()) {
        import.refuse(budget.append(sheet, std::move(*row)));
    }
    // Found anew: the head may end inside a quoted cell, and so split differently.
    if (const auto layout = findLayout(sheet.rows); layout && !import.stopped()) {
        importSheet(sheet, *layout, {splitting.to, 1}, import);
    }
}

} // namespace triada::banks
