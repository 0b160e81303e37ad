#pragma once

#include "core/arena/challenges/challenge.h"
#include "services/store/store.h"

namespace triada::arena {

// One player's best win in each challenge. Each is a result of the arena's whose score is its stars, so the Progress
// page shows, exports and deletes them with the rest.
class ChallengeProgress {
public:
    ChallengeProgress(Store& store, const QString& nickname);

    [[nodiscard]] int stars(const Challenge& challenge) const;
    // Keeps it, under the challenge and the player, if it has more stars than their best.
    void addWin(const Challenge& challenge, GameResult win);

private:
    [[nodiscard]] std::optional<GameResult> best(const Challenge& challenge) const;

    Store& store_;
    QString nickname_;
    std::vector<GameResult> results_;
};

} // namespace triada::arena
