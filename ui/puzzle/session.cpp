#include "ui/puzzle/session.h"

#include "ui/puzzle/personal_bests.h"

namespace triada::puzzle {

Session::Session(const Context& context, const std::shared_ptr<Solver>& solver, SavedGame game)
    : context_(context),
      game_(std::move(game)),
      stopwatch_(context.clock, game_.elapsed, [this] { emit ticked(); }),
      coach_(game_.attempt, solver, context.clock) {
    connect(&coach_, &Coach::changed, this, &Session::heedCoach);
    keep();
    if (attempt().gaveUp()) {
        coach_.askForAdvice();
    }
}

void Session::slide(const Moves& moves) {
    const int before = attempt().moves();
    for (const Direction move : moves) {
        if (!paused_ && game_.attempt.move(move)) {
            coach_.followLastMove();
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
        coach_.followLastMove();
    }
    commitMovesSince(before);
}

void Session::askForHint() {
    if (!paused_ && !attempt().over()) {
        coach_.askForAdvice();
    }
}

void Session::giveUp() {
    if (game_.attempt.giveUp()) {
        paused_ = false;
        runClock();
        coach_.askForAdvice();
        commit();
    }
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
    if (attempt().over() && !recorded_) {
        const auto orEstimate = [](const std::optional<Solution>& known, const Board& board) {
            return known ? *known : *Solver::estimate(board);
        };
        record(resultFor(orEstimate(coach_.par(), attempt().start()), orEstimate(coach_.advice(), attempt().board())));
    }
    keep();
    closed_ = true;
}

std::optional<Direction> Session::hint() const {
    const auto advice = coach_.advice();
    return advice && !attempt().over() ? std::optional(advice->moves.front()) : std::nullopt;
}

std::optional<GameResult> Session::result() const {
    const auto rest = restOfTheWay();
    return coach_.par() && rest ? std::optional(resultFor(*coach_.par(), *rest)) : std::nullopt;
}

std::optional<Solution> Session::restOfTheWay() const {
    if (attempt().gaveUp()) {
        return coach_.advice();
    }
    return attempt().over() ? std::optional(Solution{.shortest = true}) : std::nullopt;
}

// A hint costs its points when it shows, not when it is asked for.
void Session::heedCoach() {
    if (hint() && game_.attempt.takeHint()) {
        keep();
    }
    recordIfFinal();
    emit changed();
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
    stopwatch_.setRunning(started_ && inSight_ && !paused_ && !attempt().over());
}

void Session::keep() {
    if (!recorded_ && !closed_) {
        game_.elapsed = elapsed();
        context_.store.keepUnfinished(Game::Puzzle, encode(game_));
    }
}

void Session::recordIfFinal() {
    if (const auto known = result();
        known && !recorded_ && coach_.isFinal(*coach_.par()) && coach_.isFinal(*restOfTheWay())) {
        record(*known);
    }
}

void Session::record(const GameResult& result) {
    if (hasBests(setup().origin)) {
        praise_ = PersonalBests(context_.store.results(result.nickname), result.variant).praiseFor(result);
    }
    context_.store.finish(Game::Puzzle, {result});
    recorded_ = true;
}

GameResult Session::resultFor(const Solution& par, const Solution& rest) const {
    const auto parMoves = static_cast<int>(par.moves.size());
    const bool gaveUp = attempt().gaveUp();
    return {
        .game = Game::Puzzle,
        .nickname = setup().nickname,
        .variant = variantOf(attempt().start().size(), setup().origin),
        .ending = gaveUp ? GameResult::Ending::GaveUp : GameResult::Ending::Finished,
        .time = context_.clock.dateTime(),
        .duration = elapsed(),
        .score = gaveUp ? scoreForGivingUp(parMoves, static_cast<int>(rest.moves.size()))
                        : scoreForFinishing(parMoves, attempt().moves(), attempt().hints()),
        .moves = attempt().moves(),
        .par = parMoves,
        .hints = attempt().hints(),
    };
}

} // namespace triada::puzzle
