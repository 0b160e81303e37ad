#pragma once

#include "core/puzzle/attempt.h"
#include "core/puzzle/route.h"
#include "ui/puzzle/route_finder.h"

namespace triada::puzzle {

// Knows an attempt's par and, when asked, the way on from where the player is.
class Coach : public QObject {
    Q_OBJECT

public:
    // The attempt must outlive it.
    Coach(const Attempt& attempt, const std::shared_ptr<Solver>& solver, Clock& clock);

    // Call after each move. It forgets the request for advice.
    void followLastMove();
    void askForAdvice();

    [[nodiscard]] const std::optional<Solution>& par() const { return par_; }
    [[nodiscard]] bool thinking() const { return advice_ == Advice::Wanted; }
    [[nodiscard]] std::optional<Solution> advice() const;
    // Whether no better solution will replace it.
    [[nodiscard]] bool isFinal(const Solution& solution) const;
    // From 0 to 1; 1 unless tables are being built.
    [[nodiscard]] double tablesProgress() const { return tablesProgress_; }

signals:
    void changed();

private:
    enum class Advice { NotWanted, Wanted, Given };

    void adoptPar(const Solution& par);
    void adoptAdvice(const Solution& advice);

    const Attempt& attempt_;
    std::optional<Solution> par_;
    std::optional<Route> route_;
    Advice advice_ = Advice::NotWanted;
    double tablesProgress_ = 1;
    RouteFinder parFinder_;
    RouteFinder adviceFinder_;
};

} // namespace triada::puzzle
