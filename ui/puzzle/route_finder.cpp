#include "ui/puzzle/route_finder.h"

namespace triada::puzzle {

RouteFinder::RouteFinder(const std::shared_ptr<Solver>& solver, Clock& clock)
    : solver_(solver), clock_(clock), alarm_(clock.makeAlarm([this] { emit found(*estimate_); })) {}

void RouteFinder::find(const Board& board, const std::optional<Moves>& known) {
    alarm_->stop();
    deadline_ = clock_.now() + patience;
    const auto work = [this, solver = solver_, board, known](const BackgroundJob::Worker& worker) {
        auto estimate = Solver::estimate(board, worker.token(), known);
        if (!estimate || estimate->shortest || !Solver::exactFor(board.size())) {
            return estimate;
        }
        worker.post([this, estimate] {
            estimate_ = estimate;
            alarm_->startAt(deadline_);
        });
        const auto report = [&](double done) { worker.post([this, done] { emit progressed(done); }); };
        solver->prepare(board.size(), worker.token(), report);
        report(1);
        return solver->solve(board, worker.token(), estimate->moves);
    };
    job_.start(work, [this](const std::optional<Solution>& solution) {
        alarm_->stop();
        emit found(*solution);
    });
}

void RouteFinder::cancel() {
    job_.cancel();
    alarm_->stop();
}

} // namespace triada::puzzle
