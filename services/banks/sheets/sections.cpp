#include "services/banks/sheets/sections.h"

#include <algorithm>

namespace triada::banks {

namespace {

bool hasEveryCellOf(const Row& row, const Row& other) {
    return std::ranges::all_of(other.cells, [&](const QString& cell) {
        return cell.isEmpty() || row.cells.contains(cell, Qt::CaseInsensitive);
    });
}

// In another order, or with columns added or dropped.
bool rearranges(const Row& row, const Row& header) {
    return row.cells != header.cells && (hasEveryCellOf(row, header) || hasEveryCellOf(header, row));
}

} // namespace

std::vector<Section> sectionsOf(const Sheet& sheet, const Layout& layout) {
    const std::span<const Row> rows = std::span(sheet.rows).subspan(layout.headerIndex);
    std::vector<Section> sections{{layout, rows}};
    for (std::size_t index = 1; index < rows.size(); ++index) {
        Section& current = sections.back();
        const std::span<const Row> rest = rows.subspan(index);
        if (auto next = rearranges(rest.front(), current.rows.front()) ? layoutAtTop(rest) : std::nullopt) {
            current.rows = current.rows.first(current.rows.size() - rest.size());
            sections.push_back({std::move(*next), rest});
        }
    }
    return sections;
}

} // namespace triada::banks
