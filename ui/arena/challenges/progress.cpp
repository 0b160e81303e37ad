#include "ui/arena/challenges/progress.h"

#include <algorithm>

namespace triada::arena {
namespace {

// The number is the version of what the result's figures mean: see docs/dev/arena-challenges.md.
QString variantOf(const Challenge& challenge) {
    return "challenge v1 " + QString::fromStdString(challenge.id);
}

} // namespace

ChallengeProgress::ChallengeProgress(Store& store, const QString& nickname)
    : store_(store), nickname_(nickname), results_(store.results(nickname)) {}

int ChallengeProgress::stars(const Challenge& challenge) const {
    const auto result = best(challenge);
    return result ? std::clamp(result->score, 0, maxStars) : 0;
}

void ChallengeProgress::addWin(const Challenge& challenge, GameResult win) {
    win.game = Game::Arena;
    win.nickname = nickname_;
    win.variant = variantOf(challenge);
    win.ending = GameResult::Ending::Won;
    win.par = challenge.par;
    if (win.score > stars(challenge) && store_.revise(best(challenge), win)) {
        results_ = store_.results(nickname_);
    }
}

// Two copies of the program may each have stored one.
std::optional<GameResult> ChallengeProgress::best(const Challenge& challenge) const {
    const QString variant = variantOf(challenge);
    std::optional<GameResult> found;
    for (const GameResult& result : results_) {
        if (result.game == Game::Arena && result.variant == variant && (!found || result.score > found->score)) {
            found = result;
        }
    }
    return found;
}

} // namespace triada::arena
