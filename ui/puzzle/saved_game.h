#pragma once

#include "core/common/time.h"
#include "core/puzzle/attempt.h"
#include "core/puzzle/deal.h"

#include <QString>

namespace triada::puzzle {

inline constexpr int largestFirstNumber = 9999; // And its negative is the smallest.

// Where a board came from. The first three are the difficulties; practice is a board that was played before.
enum class Origin { Easy, Medium, Random, Daily, Typed, Practice };

[[nodiscard]] std::optional<Difficulty> difficultyOf(Origin origin);
// Times on boards that the player chose, or already knew, say nothing.
constexpr bool hasBests(Origin origin) {
    return origin != Origin::Typed && origin != Origin::Practice;
}
// What results are compared by: "4x4 random".
[[nodiscard]] QString variantOf(Size size, Origin origin);

struct Setup {
    QString nickname;
    Origin origin = Origin::Random;
    int firstNumber = 1;
    QString picturePath;
    bool lesson = false;
};

struct SavedGame {
    Setup setup;
    Attempt attempt;
    Millis elapsed{};
};

[[nodiscard]] QByteArray encode(const SavedGame& game);
// Nothing if the record is damaged or of a later version.
[[nodiscard]] std::optional<SavedGame> decodeGame(const QByteArray& record);

} // namespace triada::puzzle
