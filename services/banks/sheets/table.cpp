#include "services/banks/sheets/table.h"

#include "services/banks/limits.h"

#include <algorithm>

namespace triada::banks {

void Row::put(int column, QString text) {
    if (text.isEmpty()) {
        return;
    }
    if (column < maxColumns) {
        cells.resize(std::max<qsizetype>(cells.size(), column + 1));
        cells[column] = std::move(text);
    } else if (pastLimit.size() < maxColumns) {
        pastLimit += std::move(text);
    } else {
        pastLimit[column % maxColumns] = std::move(text); // The last ones are kept.
    }
}

bool Row::has(int column, CellRemark::Kind kind) const {
    return std::ranges::any_of(remarks,
                               [&](const CellRemark& next) { return next.column == column && next.kind == kind; });
}

std::optional<Refusal> TableBudget::append(Table& table, Row row) {
    constexpr int roomForTitles = 1000;
    if (row.isEmpty()) {
        return std::nullopt;
    }
    if (++rows_ > maxQuestions + roomForTitles) {
        return Refusal{row.line, Causes::tooManyQuestions()};
    }
    const Row& added = table.rows.emplace_back(std::move(row));
    return spend(added.cells.size() + added.pastLimit.size(), added.line);
}

std::optional<Refusal> TableBudget::mergeDown(Table& table, int line, int column, int lastLine) {
    const auto top = std::ranges::lower_bound(table.rows, line, {}, &Row::line);
    if (top == table.rows.end() || top->line != line || top->cells.value(column).isEmpty()) {
        return std::nullopt;
    }
    for (auto row = top + 1; row != table.rows.end() && row->line <= lastLine; ++row) {
        if (auto refusal = spend(std::max<qsizetype>(1, column + 1 - row->cells.size()), row->line)) {
            return refusal;
        }
        if (!row->has(column, CellRemark::Kind::Merged)) {
            row->put(column, top->cells[column]);
            row->remarks += {column, CellRemark::Kind::Merged};
        }
    }
    return std::nullopt;
}

std::optional<Refusal> TableBudget::spend(qsizetype cells, int line) {
    constexpr qsizetype maxCells = 10'000'000;
    cells_ += cells;
    if (cells_ > maxCells) {
        return Refusal{line, QCoreApplication::translate("Sheet", "The sheet is over the limit of 10,000,000 cells.")};
    }
    return std::nullopt;
}

} // namespace triada::banks
