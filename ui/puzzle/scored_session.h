#pragma once

#include "ui/puzzle/coach.h"
#include "ui/puzzle/session.h"

namespace triada::puzzle {

// A game against par, with a coach. It puts its result in the store as soon as that is known for certain.
class ScoredSession final : public Session {
    Q_OBJECT

public:
    ScoredSession(const Context& context, const std::shared_ptr<Solver>& solver, SavedGame game);

    void askForHint() override;
    void giveUp();
    // A result that still waits for an exact par is recorded with an estimate.
    void close() override;

    [[nodiscard]] const Coach& coach() const { return coach_; }
    [[nodiscard]] std::optional<Hint> hint() const override;

    // Once the game is over and the coach has at least an estimate.
    [[nodiscard]] std::optional<GameResult> result() const;
    [[nodiscard]] const QString& praise() const { return praise_; } // For a personal best.

private:
    void followLastMove() override { coach_.followLastMove(); }
    void recordIfFinal() override;
    void heedCoach();
    void record(const GameResult& result);
    [[nodiscard]] std::optional<Solution> restOfTheWay() const;
    [[nodiscard]] GameResult resultFor(const Solution& par, const Solution& rest) const;

    Coach coach_;
    QString praise_;
};

} // namespace triada::puzzle
