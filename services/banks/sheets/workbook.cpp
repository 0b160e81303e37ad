#include "services/banks/sheets/workbook.h"

#include "services/banks/limits.h"
#include "services/banks/sheets/layout.h"

#include <algorithm>

namespace triada::banks {

void Workbook::append(Row row) {
    constexpr int roomForTitles = 1000;
    if (row.isEmpty()) {
        return;
    }
    if (++rows_ > maxQuestions + roomForTitles) {
        import_.refuse(Refusal{row.line, Causes::tooManyQuestions()});
    }
    spend(row.cells.size() + row.pastLimit.size(), row.line);
    sheets_.back().rows.push_back(std::move(row));
}

void Workbook::mergeDown(int line, int column, int lastLine) {
    const std::span<Row> rows = rowsFrom(line);
    if (rows.empty() || rows.front().cells.value(column).isEmpty()) {
        return;
    }
    for (auto row = rows.begin() + 1; row != rows.end() && row->line <= lastLine && !import_.stopped(); ++row) {
        spend(std::max<qsizetype>(1, column + 1 - row->cells.size()), row->line);
        if (!row->has(column, CellRemark::Kind::Merged)) {
            row->put(column, rows.front().cells[column]);
            row->remarks += {column, CellRemark::Kind::Merged};
        }
    }
}

void Workbook::attach(const std::vector<FloatingPicture>& pictures) {
    const std::vector<Row>& all = sheets_.back().rows;
    const auto layout = pictures.empty() ? std::nullopt : findLayout(all);
    for (const FloatingPicture& picture : pictures) {
        const double inFirstRow = picture.rowHeight - picture.offset;
        const bool clips = picture.height > 0 && 2 * inFirstRow < std::min(picture.rowHeight, picture.height);
        const std::span<Row> first = rowsFrom(picture.line);
        const std::span<Row> next = picture.height > 0 ? rowsFrom(picture.line + 1) : std::span<Row>();
        if (const std::span<Row> rows = first.empty() || (clips && !next.empty()) ? next : first; !rows.empty()) {
            rows.front().pictures.push_back({picture.path});
        } else if (layout && picture.line > all[layout->headerIndex].line) {
            import_.note(picture.line, Import::tr("A picture is over no question's row, and is not used."));
        }
    }
}

std::span<Row> Workbook::rowsFrom(int line) {
    std::vector<Row>& rows = sheets_.back().rows;
    const auto first = std::ranges::lower_bound(rows, line, {}, &Row::line);
    return first != rows.end() && first->line == line ? std::span<Row>(first, rows.end()) : std::span<Row>();
}

void Workbook::spend(qsizetype cells, int line) {
    constexpr qsizetype maxCells = 10'000'000;
    if ((cells_ += cells) > maxCells) {
        import_.refuse(Refusal{line, Import::tr("The sheet is over the limit of 10,000,000 cells.")});
    }
}

} // namespace triada::banks
