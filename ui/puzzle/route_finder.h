#pragma once

#include "core/puzzle/solver/solver.h"
#include "services/common/background_job.h"
#include "services/common/clock.h"

namespace triada::puzzle {

// Solves a board off the UI thread. If the shortest solution takes long, an estimate comes first.
class RouteFinder : public QObject {
    Q_OBJECT

public:
    static constexpr Millis patience{2000};

    RouteFinder(const std::shared_ptr<Solver>& solver, Clock& clock);

    void find(const Board& board, const std::optional<Moves>& known = std::nullopt);
    void cancel();

signals:
    void found(const Solution& solution);
    // From 0 to 1, while tables are being built. It ends on 1.
    void progressed(double done);

private:
    std::shared_ptr<Solver> solver_;
    Clock& clock_;
    std::optional<Solution> estimate_;
    Millis deadline_{};
    std::unique_ptr<Alarm> alarm_;
    BackgroundJob job_;
};

} // namespace triada::puzzle
