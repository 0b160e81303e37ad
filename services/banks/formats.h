#pragma once

#include "services/banks/export.h"
#include "services/banks/import.h"
#include "services/banks/source.h"

#include <span>

namespace triada::banks {

struct Reader {
    const char* name;
    bool (*recognises)(const Source&);
    void (*read)(const Source&, Import&);
};

struct Writer {
    const char* id;
    const char* name;
    const char* extension;
    Export (*write)(const trivia::Bank&);
};

[[nodiscard]] std::span<const Writer> writers();

// With no reader given, the format is told by content.
[[nodiscard]] trivia::LoadResult readBank(QByteArray bytes, ImportRequest request = {}, const Reader* reader = nullptr);

} // namespace triada::banks
