#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

#include <span>

namespace triada::banks {

// Of a text format.
struct Reader {
    const char* name;
    bool (*recognises)(const Source&);
    std::function<void(Source&&, Import&)> read; // It may take the bytes, to free them as it goes.
};

struct Writer {
    const char* id;
    const char* name;
    const char* extension; // Without the first dot.
    Export (*write)(const trivia::Bank&);
};

[[nodiscard]] std::span<const Writer> writers();

// With no reader given, the format is told by content.
[[nodiscard]] trivia::LoadResult readBank(QByteArray bytes, ImportRequest request = {}, const Reader* reader = nullptr);

} // namespace triada::banks
