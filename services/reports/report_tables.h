#pragma once

#include "services/reports/class_report.h"

#include <variant>

namespace triada::classroom {

struct Table {
    // Empty, a text, or a number.
    using Value = std::variant<std::monostate, QString, double>;

    struct Column {
        QString heading;
        int width = 12;         // In characters.
        bool isCredit = false;  // From 0 to 1, which a spreadsheet tints.
        bool takesText = false; // What is typed into its empty cells stays text: "3/4" does not become a date.
    };

    QString name;
    std::vector<Column> columns;
    std::vector<std::vector<Value>> rows;
};

// The marks with the credit for each question; what each pupil answered; and the questions.
[[nodiscard]] std::vector<Table> reportTables(const ClassReport& report);
// The first two side by side, since a CSV file holds one table.
[[nodiscard]] QByteArray reportAsCsv(const ClassReport& report);

} // namespace triada::classroom
