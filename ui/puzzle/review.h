#pragma once

#include "core/puzzle/solver/solver.h"
#include "services/common/background_job.h"
#include "services/common/clock.h"
#include "ui/common/controls.h"
#include "ui/common/line_chart.h"

namespace triada::puzzle {

// Goes over a run of moves: a chart of the distance to the goal, and the buttons of a player.
class Review : public QWidget {
    Q_OBJECT

public:
    Review(const std::shared_ptr<Solver>& solver, Clock& clock);

    // The player's own moves, from their end.
    void showGame(const Board& start, const Moves& path);
    // A solution, played out from its start.
    void showSolution(const Board& start, const Solution& solution);
    void setPlaying(bool playing);
    void setChartHeight(int height) { chart_->setFixedHeight(height); }

signals:
    void positionChosen(const Board& board);

private:
    void load(const Board& start, const Moves& moves, int position);
    void plot(const std::vector<int>& distances, bool exact);
    void goTo(int position);
    void stepBy(int steps);
    [[nodiscard]] int length() const { return static_cast<int>(moves_.size()); }

    std::shared_ptr<Solver> solver_;
    Clock& clock_;
    Board start_;
    Moves moves_;
    int position_ = 0;
    bool playing_ = false;
    std::optional<std::vector<int>> gameDistances_;
    LineChart* chart_;
    Label* legend_ = new Label({}, TextRole::Caption);
    Label* where_ = new Label({}, TextRole::Caption);
    QPushButton* play_;
    std::unique_ptr<Alarm> alarm_;
    BackgroundJob measuring_;
};

} // namespace triada::puzzle
