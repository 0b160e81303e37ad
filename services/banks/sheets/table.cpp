#include "services/banks/sheets/table.h"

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

} // namespace triada::banks
