#include "ui/puzzle/session.h"

#include "ui/puzzle/options.h"

namespace triada::puzzle {

Session::Session(const Context& context, SavedGame game)
    : context_(context),
      game_(std::move(game)),
      arrows_{options::arrowsMoveTile.isOn(context.preferences)},
      stopwatch_(context.clock, game_.elapsed, [this] { emit ticked(); }) {
    keep();
}

void Session::slide(const Moves& moves) {
    const int before = attempt().moves();
    for (const Direction move : moves) {
        if (!paused_ && game_.attempt.move(move)) {
            followLastMove();
        }
    }
    commitMovesSince(before);
}

void Session::undo() {
    retrace(&Attempt::undo);
}

void Session::redo() {
    retrace(&Attempt::redo);
}

void Session::retrace(bool (Attempt::*command)()) {
    const int before = attempt().moves();
    if (!paused_ && (game_.attempt.*command)()) {
        followLastMove();
    }
    commitMovesSince(before);
}

void Session::setPaused(bool paused) {
    paused_ = paused && !attempt().over();
    commit();
}

void Session::setInSight(bool inSight) {
    inSight_ = inSight;
    runClock();
}

void Session::close() {
    keep();
    closed_ = true;
}

bool Session::tell(bool (Attempt::*command)()) {
    const bool obeyed = (game_.attempt.*command)();
    if (obeyed) {
        keep();
    }
    return obeyed;
}

void Session::finish(const std::vector<GameResult>& results) {
    context_.store.finish(Game::Puzzle, results);
    recorded_ = true;
}

void Session::commitMovesSince(int movesBefore) {
    if (attempt().moves() > movesBefore) {
        started_ = true;
        commit();
    }
}

void Session::commit() {
    runClock();
    recordIfFinal();
    keep();
    emit changed();
}

void Session::runClock() {
    stopwatch_.setRunning(started_ && beingPlayed());
}

void Session::keep() {
    if (!recorded_ && !closed_) {
        game_.elapsed = elapsed();
        context_.store.keepUnfinished(Game::Puzzle, encode(game_));
    }
}

} // namespace triada::puzzle
