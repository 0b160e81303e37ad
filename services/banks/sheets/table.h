#pragma once

#include "services/banks/text/html.h"

#include <QStringList>

#include <vector>

// A table as every format hands it over: CSV, a workbook's sheet, a table in a document. It says what the cells show,
// and nothing of what they mean.
namespace triada::banks {

constexpr int maxColumns = 256;

// What a cell's text alone does not tell.
struct CellRemark {
    enum class Kind {
        Error,       // It holds an error, or a formula that was never calculated.
        DayAndMonth, // It is a date in the form that a spreadsheet gives to a typed "3/4".
        Merged,      // Its text is that of the cell above, with which it is merged.
        Spelling,    // `text` is another way to write its date or time.
    };

    int column = 0;
    Kind kind = Kind::Error;
    QString text;
};

struct Row {
    int line = 0;
    QStringList cells; // Trimmed, and without the empty ones at the end.
    int width = 0;     // In a text file: its number of fields, the empty ones included.
    QString fault;     // Why it cannot be trusted, if so.
    QList<CellRemark> remarks;
    std::vector<ImageLink> pictures; // Those drawn over it or in it.
    QStringList pastLimit;           // The texts beyond maxColumns, which are not read.

    void put(int column, QString text);
    [[nodiscard]] bool has(int column, CellRemark::Kind kind) const;
    [[nodiscard]] bool isEmpty() const { return cells.isEmpty() && pastLimit.isEmpty(); }
};

struct Table {
    QString name;          // With several tables, the category of the rows that have none.
    std::vector<Row> rows; // Those that are not empty, by line.
};

} // namespace triada::banks
