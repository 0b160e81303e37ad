#pragma once

#include "services/banks/archive.h"
#include "services/banks/sheets/table.h"

namespace triada::banks {

constexpr int lastSheetRow = 1'048'576;
constexpr int lastSheetColumn = 16'384;
constexpr double usualRowHeight = 15;

// A picture floats over a sheet. Its lengths are in points.
struct FloatingPicture {
    QString path;         // In the archive.
    int line = 0;         // The row that its top lies in.
    double offset = 0;    // From the top of that row.
    double rowHeight = 0; // Of that row; 0 if it is empty.
    double height = 0;    // 0 if it ends in that row.
};

// Gives each picture to the row that its top lies in, or to the next if it only clips the bottom of that one.
void attachPictures(const std::vector<FloatingPicture>& pictures, Table& table, Archive& archive, Import& import);

} // namespace triada::banks
