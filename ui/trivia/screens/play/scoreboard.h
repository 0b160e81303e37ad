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
    explicit Scoreboard(QWidget* parent = nullptr);

    void showScores(const MatchView& view, int streak);
    void showTime(Millis left, Millis whole);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    ScorePlate* yours_;
    CountdownRing* ring_;
    ScorePlate* other_;
    StreakBadge* streak_;
};

// As a countdown shows it: 1 until the very end.
[[nodiscard]] int wholeSeconds(Millis left);

} // namespace triada::trivia
