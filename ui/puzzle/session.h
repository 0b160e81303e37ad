#pragma once

#include "ui/common/context.h"
#include "ui/puzzle/hint.h"
#include "ui/puzzle/saved_game.h"
#include "ui/puzzle/stopwatch.h"

namespace triada::puzzle {

// A board in play, for a score or as a lesson: its attempt and its clock. It keeps itself in the store after every
// change, until it is recorded there as finished.
class Session : public QObject {
    Q_OBJECT

public:
    void slide(const Moves& moves);
    void undo();
    void redo();
    virtual void askForHint() = 0;

    void setPaused(bool paused);
    // The clock also stops while the board is out of sight.
    void setInSight(bool inSight);
    // Call before leaving.
    virtual void close();

    [[nodiscard]] const Setup& setup() const { return game_.setup; }
    [[nodiscard]] const Attempt& attempt() const { return game_.attempt; }
    [[nodiscard]] Arrows arrows() const { return arrows_; }
    [[nodiscard]] Millis elapsed() const { return stopwatch_.elapsed(); }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool recorded() const { return recorded_; }
    [[nodiscard]] virtual std::optional<Hint> hint() const = 0;

signals:
    void changed();
    void ticked();

protected:
    Session(const Context& context, SavedGame game);

    virtual void followLastMove() = 0;
    virtual void recordIfFinal() = 0;
    // Call when beingPlayed() may have changed.
    virtual void runClock();

    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] bool beingPlayed() const { return inSight_ && !paused_ && !attempt().over(); }
    // Gives the attempt a command that makes no move, and keeps the game if it is obeyed.
    bool tell(bool (Attempt::*command)());
    void finish(const std::vector<GameResult>& results);

private:
    void retrace(bool (Attempt::*command)());
    void commitMovesSince(int movesBefore);
    void commit();
    void keep();

    const Context& context_;
    SavedGame game_;
    Arrows arrows_;
    Stopwatch stopwatch_;
    bool started_ = false;
    bool paused_ = false;
    bool inSight_ = true;
    bool recorded_ = false;
    bool closed_ = false;
};

} // namespace triada::puzzle
