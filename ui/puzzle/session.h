#pragma once

#include "ui/common/context.h"
#include "ui/puzzle/coach.h"
#include "ui/puzzle/saved_game.h"
#include "ui/puzzle/stopwatch.h"

namespace triada::puzzle {

// A game in play: its attempt, its clock and its coach. It keeps itself in the store after every change, and puts
// its result there as soon as that is known for certain.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Context& context, const std::shared_ptr<Solver>& solver, SavedGame game);

    void slide(const Moves& moves);
    void undo();
    void redo();
    void askForHint();
    void giveUp();

    void setPaused(bool paused);
    // The clock also stops while the board is out of sight.
    void setInSight(bool inSight);
    // Call before leaving. A result that still waits for an exact par is recorded with an estimate.
    void close();

    [[nodiscard]] const Setup& setup() const { return game_.setup; }
    [[nodiscard]] const Attempt& attempt() const { return game_.attempt; }
    [[nodiscard]] const Coach& coach() const { return coach_; }
    [[nodiscard]] Millis elapsed() const { return stopwatch_.elapsed(); }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] std::optional<Direction> hint() const;

    // Once the game is over and the coach has at least an estimate.
    [[nodiscard]] std::optional<GameResult> result() const;
    [[nodiscard]] bool recorded() const { return recorded_; }
    [[nodiscard]] const QString& praise() const { return praise_; } // For a personal best.

signals:
    void changed();
    void ticked();

private:
    void retrace(bool (Attempt::*command)());
    void heedCoach();
    void commitMovesSince(int movesBefore);
    void commit();
    void runClock();
    void keep();
    void recordIfFinal();
    void record(const GameResult& result);
    [[nodiscard]] std::optional<Solution> restOfTheWay() const;
    [[nodiscard]] GameResult resultFor(const Solution& par, const Solution& rest) const;

    const Context& context_;
    SavedGame game_;
    Stopwatch stopwatch_;
    Coach coach_;
    bool started_ = false;
    bool paused_ = false;
    bool inSight_ = true;
    bool recorded_ = false;
    bool closed_ = false;
    QString praise_;
};

} // namespace triada::puzzle
