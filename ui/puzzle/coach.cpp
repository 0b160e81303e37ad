#include "ui/puzzle/coach.h"

namespace triada::puzzle {

Coach::Coach(const Attempt& attempt, const std::shared_ptr<Solver>& solver, Clock& clock)
    : attempt_(attempt), parFinder_(solver, clock), adviceFinder_(solver, clock) {
    const auto showProgress = [this](double done) {
        tablesProgress_ = done;
        emit changed();
    };
    connect(&parFinder_, &RouteFinder::progressed, this, showProgress);
    connect(&adviceFinder_, &RouteFinder::progressed, this, showProgress);
    connect(&parFinder_, &RouteFinder::found, this, &Coach::adoptPar);
    connect(&adviceFinder_, &RouteFinder::found, this, &Coach::adoptAdvice);
    parFinder_.find(attempt.start());
}

void Coach::followLastMove() {
    adviceFinder_.cancel();
    advice_ = Advice::NotWanted;
    if (par_ && isFinal(*par_)) {
        tablesProgress_ = 1; // Any building was for the advice.
    }
    if (route_) {
        route_->follow(attempt_.path().back());
    }
}

void Coach::askForAdvice() {
    if (advice_ != Advice::NotWanted) {
        return;
    }
    if (route_ && !route_->strayed() && isFinal(route_->solution())) {
        advice_ = Advice::Given;
    } else {
        advice_ = Advice::Wanted;
        adviceFinder_.find(attempt_.board(), route_ ? std::optional(route_->solution().moves) : std::nullopt);
    }
    emit changed();
}

std::optional<Solution> Coach::advice() const {
    return advice_ == Advice::Given ? std::optional(route_->solution()) : std::nullopt;
}

bool Coach::isFinal(const Solution& solution) const {
    return solution.shortest || !Solver::exactFor(attempt_.start().size());
}

void Coach::adoptPar(const Solution& par) {
    par_ = par;
    Route route(par);
    for (const Direction move : attempt_.path()) {
        route.follow(move);
    }
    if (!route_ || route.shortest()) {
        route_ = route;
    }
    emit changed();
}

void Coach::adoptAdvice(const Solution& advice) {
    if (route_) {
        route_->offer(advice);
    } else {
        route_.emplace(advice);
    }
    advice_ = Advice::Given;
    emit changed();
}

} // namespace triada::puzzle
