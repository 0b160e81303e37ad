#pragma once

#include "services/banks/refusal.h"

#include <QByteArray>

#include <tl/expected.hpp>

#include <vector>

namespace triada::banks {

struct JsonEntry {
    QByteArrayView json;
    int line = 0;
};

// The outermost objects that have a member "question", wherever they are in a well-formed document. Qt's parser
// keeps no lines, and its limit on nesting is not ours.
[[nodiscard]] tl::expected<std::vector<JsonEntry>, Refusal> findJsonEntries(const QByteArray& json);

} // namespace triada::banks
