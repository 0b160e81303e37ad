#pragma once

#include "core/arena/challenges/challenge.h"
#include "ui/arena/play/local_session.h"

namespace triada::arena {

// One attempt at a challenge. It keeps a win's stars, and leaves the player's unfinished match alone.
class ChallengeSession : public LocalSession {
    Q_OBJECT

public:
    // The challenge must outlive the session.
    ChallengeSession(const Context& context, const Challenge& challenge);

    [[nodiscard]] Verdict verdict() const { return verdictOf(match()); }
    [[nodiscard]] int turns() const { return turnsOfChallenger(record()); }
    [[nodiscard]] int stars() const; // None until it is won.

    // Hints at the first turn of a shortest win.
    void requestHint() override;

signals:
    // What a hint's search found: how many turns the whole attempt would take, or 0 if no win is near.
    void foresaw(int turns);

private:
    [[nodiscard]] int hints() const { return played_.hints[challenger]; }
    void keepWin();

    const Challenge& challenge_;
};

} // namespace triada::arena
