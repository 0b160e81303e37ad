#include "services/banks/sheets/sheet.h"

#include "services/banks/limits.h"

namespace triada::banks {

std::optional<Refusal> SheetBudget::append(Sheet& sheet, Row row) {
    constexpr int roomForTitles = 1000;
    constexpr qsizetype maxCells = 10'000'000;
    if (row.cells.isEmpty()) {
        return std::nullopt;
    }
    if (++rows_ > maxQuestions + roomForTitles) {
        return Refusal{row.line, Causes::tooManyQuestions()};
    }
    cells_ += row.cells.size();
    if (cells_ > maxCells) {
        return Refusal{row.line,
                       QCoreApplication::translate("Sheet", "The sheet is over the limit of 10,000,000 cells.")};
    }
    sheet.rows.push_back(std::move(row));
    return std::nullopt;
}

} // namespace triada::banks
