#pragma once

#include "services/banks/import.h"
#include "services/banks/sheets/layout.h"

namespace triada::banks {

// In the Format column of the CSV that Triada writes: nothing in the row is to be guessed or tidied.
inline constexpr QStringView ownCsvFormat = u"triada-1";

// The part of the progress bar that one step fills.
struct ProgressRange {
    double from = 0;
    double to = 1;

    [[nodiscard]] double at(double fraction) const { return from + (to - from) * fraction; }
};

// The sheet's name, if it has one, is the category of the rows that have none.
void importSheet(const Sheet& sheet, const Layout& layout, ProgressRange progress, Import& import);

} // namespace triada::banks
