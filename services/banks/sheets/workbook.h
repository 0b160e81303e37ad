#pragma once

#include "services/banks/import.h"
#include "services/banks/sheets/table.h"

namespace triada::banks {

constexpr int lastSheetRow = 1'048'576;
constexpr int lastSheetColumn = 16'384;
constexpr double usualRowHeight = 15;
constexpr double unpackingShare = 0.7; // Of the time that a zipped workbook takes to open.

// A picture floats over a sheet. Its lengths are in points.
struct FloatingPicture {
    QString path;         // In the archive.
    int line = 0;         // The row that its top lies in.
    double offset = 0;    // From the top of that row.
    double rowHeight = 0; // Of that row; 0 if it is empty.
    double height = 0;    // 0 if it ends in that row.
};

// A file's sheets, as a reader fills one after another. If together they pass a limit, the import is refused.
class Workbook {
public:
    explicit Workbook(Import& import) : import_(import) {}

    [[nodiscard]] const std::vector<Table>& sheets() const { return sheets_; }

    void beginSheet(const QString& name) { sheets_.push_back({name}); }
    // Unless it is empty.
    void append(Row row);
    // Repeats a cell's text in the rows that it is merged over, as far as the line given.
    void mergeDown(int line, int column, int lastLine);
    // Gives each picture to the row that its top lies in, or to the next if it only clips the bottom of that one.
    void attach(const std::vector<FloatingPicture>& pictures);

private:
    [[nodiscard]] std::span<Row> rowsFrom(int line); // None unless that one is there.
    void spend(qsizetype cells, int line);

    Import& import_;
    std::vector<Table> sheets_;
    qsizetype rows_ = 0;
    qsizetype cells_ = 0;
};

} // namespace triada::banks
