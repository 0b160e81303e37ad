#pragma once

#include "services/banks/documents/line_kinds.h"

#include <span>

namespace triada::banks::documents {

struct KeyEntry {
    int number = 0;
    Line answer;
    Line explanation;
};

// The answers listed after the questions: "Soluciones: 1-b, 2-a", a numbered line each, or a row of numbers over a row
// of letters.
struct KeySection {
    std::vector<KeyEntry> entries;
    std::size_t length = 0; // In lines.
};

// The key that starts at the first of these lines. It has no entries if none does.
[[nodiscard]] KeySection readKeySection(std::span<const ExamLine> lines);

} // namespace triada::banks::documents
