#include "ui/puzzle/scored_session.h"

#include "ui/puzzle/personal_bests.h"

namespace triada::puzzle {

ScoredSession::ScoredSession(const Context& context, const std::shared_ptr<Solver>& solver, SavedGame game)
    : Session(context, std::move(game)), coach_(attempt(), solver, context.clock) {
    connect(&coach_, &Coach::changed, this, &ScoredSession::heedCoach);
    if (attempt().gaveUp()) {
        coach_.askForAdvice();
    }
}

void ScoredSession::askForHint() {
    if (!paused() && !attempt().over()) {
        coach_.askForAdvice();
    }
}

void ScoredSession::giveUp() {
    if (tell(&Attempt::giveUp)) {
        runClock();
        coach_.askForAdvice();
        setPaused(false);
    }
}

void ScoredSession::close() {
    if (attempt().over() && !recorded()) {
        const auto orEstimate = [](const std::optional<Solution>& known, const Board& board) {
            return known ? *known : *Solver::estimate(board);
        };
        record(resultFor(orEstimate(coach_.par(), attempt().start()), orEstimate(coach_.advice(), attempt().board())));
    }
    Session::close();
}

std::optional<Hint> ScoredSession::hint() const {
    const auto advice = coach_.advice();
    return advice && !attempt().over() ? std::optional(Hint{{advice->moves.front()}, arrows()}) : std::nullopt;
}

std::optional<GameResult> ScoredSession::result() const {
    const auto rest = restOfTheWay();
    return coach_.par() && rest ? std::optional(resultFor(*coach_.par(), *rest)) : std::nullopt;
}

std::optional<Solution> ScoredSession::restOfTheWay() const {
    if (attempt().gaveUp()) {
        return coach_.advice();
    }
    return attempt().over() ? std::optional(Solution{.shortest = true}) : std::nullopt;
}

// A hint costs its points when it shows, not when it is asked for.
void ScoredSession::heedCoach() {
    if (hint()) {
        tell(&Attempt::takeHint);
    }
    recordIfFinal();
    emit changed();
}

void ScoredSession::recordIfFinal() {
    if (const auto known = result();
        known && !recorded() && coach_.isFinal(*coach_.par()) && coach_.isFinal(*restOfTheWay())) {
        record(*known);
    }
}

void ScoredSession::record(const GameResult& result) {
    if (hasBests(setup().origin)) {
        praise_ = PersonalBests(context().store.results(result.nickname), result.variant).praiseFor(result);
    }
    finish({result});
}

GameResult ScoredSession::resultFor(const Solution& par, const Solution& rest) const {
    const auto parMoves = static_cast<int>(par.moves.size());
    const bool gaveUp = attempt().gaveUp();
    return {
        .game = Game::Puzzle,
        .nickname = setup().nickname,
        .variant = variantOf(attempt().start().size(), setup().origin),
        .ending = gaveUp ? GameResult::Ending::GaveUp : GameResult::Ending::Finished,
        .time = context().clock.dateTime(),
        .duration = elapsed(),
        .score = gaveUp ? scoreForGivingUp(parMoves, static_cast<int>(rest.moves.size()))
                        : scoreForFinishing(parMoves, attempt().moves(), attempt().hints()),
        .moves = attempt().moves(),
        .par = parMoves,
        .hints = attempt().hints(),
    };
}

} // namespace triada::puzzle
