#pragma once

#include "services/banks/sheets/layout.h"

#include <span>

namespace triada::banks {

// A header and the rows that it heads.
struct Section {
    Layout layout;
    std::span<const Row> rows; // The header first.
};

// One, unless tables were pasted one below another and the header comes again with its columns changed.
[[nodiscard]] std::vector<Section> sectionsOf(const Sheet& sheet, const Layout& layout);

} // namespace triada::banks
