#pragma once

#include "core/arena/record.h"

#include <cstddef>
#include <string>
#include <string_view>

// The saved match: see docs/dev/arena-files.md.
namespace triada::arena {

constexpr int recordVersion = 2; // The newest. A match is written in the oldest version that can hold it.
constexpr std::size_t maxRecordBytes = 4 << 20;

enum class RecordFault { NotARecord, NewerVersion, TooLarge, BadSetup, BadTurn, IllegalTurn, CutShort };

struct RecordError {
    RecordFault fault;
    int line = 0; // From 1.
    int turn = 0; // From 1; 0 before the turns begin.

    bool operator==(const RecordError&) const = default;
};

[[nodiscard]] std::string writeRecord(const Record& record);
[[nodiscard]] tl::expected<Record, RecordError> readRecord(std::string_view text);

} // namespace triada::arena
