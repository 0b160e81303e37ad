#pragma once

#include "services/banks/sheets/sheet.h"

#include <map>
#include <span>

namespace triada::banks {

enum class Column {
    Question,
    Right,      // The right choice's number, letter or text, or the answer to type.
    Choice,     // Any of these may be the right one.
    ChoiceList, // All the choices in one cell.
    Wrong,
    WrongList,
    Accepted, // Another right answer.
    Tolerance,
    Type,
    Duration,
    Category,
    Explanation,
    Picture,
    Unit,
    Exact,
    Shuffle,
    Format,
};

// What a sheet's header says of its columns.
struct Layout {
    std::size_t headerIndex = 0;          // Among the sheet's rows.
    std::map<Column, QList<int>> columns; // Numbered ones in their order; of the others, the best named first.
    bool fromTemplate = false; // That of Kahoot, Quizizz or Blooket, which ask for the right choice's number.
    int firstChoiceNumber = 1; // 0 under "option0, option1".
    bool timeInMinutes = false;
    int unknownColumns = 0;

    [[nodiscard]] const QList<int>& of(Column role) const;
    [[nodiscard]] bool has(Column role) const { return !of(role).isEmpty(); }
    // Without the apostrophe that keeps a spreadsheet from taking the text for a formula.
    [[nodiscard]] QString cell(const Row& row, Column role) const;
    [[nodiscard]] QStringList cells(const Row& row, Column role) const;
};

constexpr std::size_t maxRowsBeforeHeader = 50;

// From the first row that names a question column and its answers, in Spanish or English.
[[nodiscard]] std::optional<Layout> findLayout(const std::vector<Row>& rows);
// From the first of these rows only.
[[nodiscard]] std::optional<Layout> layoutAtTop(std::span<const Row> rows);

// Whether a spreadsheet would run the text, or would seem to have been kept from running it.
[[nodiscard]] bool startsLikeFormula(QStringView text);

} // namespace triada::banks
