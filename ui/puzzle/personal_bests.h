#pragma once

#include "services/store/store.h"

#include <QCoreApplication>

namespace triada::puzzle {

// Over one player's puzzles of one variant that were solved without hints.
class PersonalBests {
    Q_DECLARE_TR_FUNCTIONS(triada::puzzle::PersonalBests)

public:
    PersonalBests(std::vector<GameResult> results, const QString& variant);

    [[nodiscard]] std::optional<Millis> bestTime() const;
    [[nodiscard]] std::optional<int> fewestMoves() const;
    // The mean time of the latest `count`, once there are that many.
    [[nodiscard]] std::optional<Millis> averageOfLast(int count) const;

    // A sentence if `result` would beat one of these; a first result beats none.
    [[nodiscard]] QString praiseFor(const GameResult& result) const;

private:
    std::vector<GameResult> results_;
};

} // namespace triada::puzzle
