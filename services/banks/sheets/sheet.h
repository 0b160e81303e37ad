#pragma once

#include "services/banks/refusal.h"

#include <QByteArrayList>
#include <QStringList>

#include <optional>
#include <vector>

namespace triada::banks {

constexpr int maxColumns = 256; // Cells beyond it are not read.

struct Row {
    int line = 0;
    QStringList cells; // Trimmed, and without the empty ones at the end.
    int width = 0;     // In a text file: its number of fields, the empty ones included.
    QString fault;     // Why it cannot be trusted, if so.
    QList<int> errorCells;
    QByteArrayList pictures; // Those that a workbook draws over it.
};

// The rows that are not empty, of a CSV file or of one sheet of a workbook.
struct Sheet {
    QString name;
    std::vector<Row> rows;
};

// Keeps all the sheets of one file, together, within the limits.
class SheetBudget {
public:
    // Adds the row unless it is empty, or refuses it.
    [[nodiscard]] std::optional<Refusal> append(Sheet& sheet, Row row);

private:
    qsizetype rows_ = 0;
    qsizetype cells_ = 0;
};

} // namespace triada::banks
