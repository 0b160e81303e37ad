#pragma once

#include "core/trivia/match/view.h"
#include "ui/common/countdown_ring.h"

#include <QWidget>

namespace triada::trivia {

class ScorePlate;
class StreakBadge;

// The player's score, the countdown, and the rival's score or, alone, the streak. It scales with its height.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(Clock& clock);

    void showScores(const MatchView& view, int streak);
    [[nodiscard]] CountdownRing& ring() const { return *ring_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    ScorePlate* yours_;
    CountdownRing* ring_;
    ScorePlate* other_;
    StreakBadge* streak_;
};

} // namespace triada::trivia
