#pragma once

#include "services/banks/sheets/header_words.h"
#include "services/banks/sheets/table.h"

#include <map>
#include <span>

namespace triada::banks {

// In the Format column of the CSV that Triada writes, each row has the first version that can hold it.
inline constexpr QStringView ownFormat = u"triada-1";
inline constexpr QStringView ownFormatWithFormulas = u"triada-2"; // And with more types.

// What each of a table's columns means.
struct Layout {
    std::size_t headerIndex = 0;          // Among the table's rows.
    std::map<Column, QList<int>> columns; // Numbered ones in their order; of the others, the best named first.
    bool fromTemplate = false;            // One that asks for the right choice's place.
    bool own = false;                     // Triada wrote it, so no text is to be tidied.
    bool vocabulary = false;              // It is headed by two languages.
    int firstChoiceNumber = 1;            // 0 under "option0, option1".
    bool timeInMinutes = false;

    [[nodiscard]] const QList<int>& of(Column role) const;
    [[nodiscard]] bool has(Column role) const { return !of(role).isEmpty(); }
    [[nodiscard]] bool hasChoices() const;
    // Whether it has a question, and an answer or choices.
    [[nodiscard]] bool isComplete() const;
    // Without the apostrophe that keeps a spreadsheet from taking the text for a formula.
    [[nodiscard]] QString cell(const Row& row, Column role) const;
    [[nodiscard]] QStringList cells(const Row& row, Column role) const;

    // The same by column, for the user to see and to change.
    [[nodiscard]] std::vector<Column> meanings(qsizetype width) const;
    void assign(std::span<const Column> meanings);
};

constexpr std::size_t maxRowsBeforeHeader = 50;

// From the first row that names a question column and its answers.
[[nodiscard]] std::optional<Layout> findLayout(const std::vector<Row>& rows);
// As much as the first of these rows says, which may be nothing.
[[nodiscard]] Layout layoutAtTop(std::span<const Row> rows);

// Whether a spreadsheet would run the text, or would seem to have been kept from running it.
[[nodiscard]] bool startsLikeFormula(QStringView text);

} // namespace triada::banks
