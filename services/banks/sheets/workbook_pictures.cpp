#include "services/banks/sheets/workbook_pictures.h"

#include "services/banks/sheets/layout.h"

#include <algorithm>

namespace triada::banks {

namespace {

struct WorkbookPictures {
    Q_DECLARE_TR_FUNCTIONS(WorkbookPictures)
};

} // namespace

void attachPictures(const std::vector<FloatingPicture>& pictures, Table& table, Archive& archive, Import& import) {
    const auto layout = pictures.empty() ? std::nullopt : findLayout(table.rows);
    const auto rowAt = [&](int line) {
        const auto row = std::ranges::lower_bound(table.rows, line, {}, &Row::line);
        return row != table.rows.end() && row->line == line ? &*row : nullptr;
    };
    for (const FloatingPicture& picture : pictures) {
        const double inFirstRow = picture.rowHeight - picture.offset;
        const bool clips = picture.height > 0 && 2 * inFirstRow < std::min(picture.rowHeight, picture.height);
        Row* first = rowAt(picture.line);
        Row* next = picture.height > 0 ? rowAt(picture.line + 1) : nullptr;
        if (Row* row = first == nullptr || (clips && next != nullptr) ? next : first) {
            row->pictures += archive.read(picture.path);
        } else if (layout && picture.line > table.rows[layout->headerIndex].line) {
            import.note(picture.line, WorkbookPictures::tr("A picture is over no question's row, and is not used."));
        }
    }
}

} // namespace triada::banks
