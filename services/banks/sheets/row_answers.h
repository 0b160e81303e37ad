#pragma once

#include "services/banks/import.h"
#include "services/banks/sheets/interpretations.h"

namespace triada::banks {

// A row's type, choices and answers. It has a text only if that is less than the question's cell.
[[nodiscard]] DraftResult answersOfRow(const Row& row, const Interpretation& interpretation, bool initialsAreTruths);

// Whether V and F stand for true and false in this section, and not for vanadium and fluorine.
[[nodiscard]] bool initialsAreTruths(const Section& section);

} // namespace triada::banks
