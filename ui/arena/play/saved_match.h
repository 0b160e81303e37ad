#pragma once

#include "core/arena/record.h"
#include "services/store/store.h"

#include <array>

namespace triada::arena {

// A match as Continue keeps it: the record, and what its results need besides.
struct SavedMatch {
    Record record;
    Millis elapsed{};
    std::array<int, maxPlayers> hints{};
};

[[nodiscard]] QByteArray encode(const SavedMatch& match);
// The error is a translated message.
[[nodiscard]] tl::expected<SavedMatch, QString> decodeMatch(const QByteArray& stored);

// Whether the store has an unfinished match in which a person plays.
[[nodiscard]] bool hasUnfinishedMatchOfPeople(Store& store);

} // namespace triada::arena
