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

// Whether every person has won or fallen. Their results do not wait for the bots to finish.
[[nodiscard]] bool isDecided(const Record& record);
// A hero who still stands in a match that is not over has given it up.
[[nodiscard]] GameResult resultOf(const SavedMatch& match, PlayerId person, const QDateTime& time);

// Whether the store has an unfinished match in which a person plays.
[[nodiscard]] bool hasUnfinishedMatchOfPeople(Store& store);

} // namespace triada::arena
