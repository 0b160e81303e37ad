#include "ui/arena/play/session.h"

#include "core/arena/bots/bot.h"
#include "services/wording/arena.h"

namespace triada::arena {

Session::Session(const Context& context, SavedMatch saved)
    : context_(context),
      record_(std::move(saved.record)),
      // Watching bots must not cost anyone the match they left half played.
      kept_(record_.setup().hasPeople() ? record_.hasPeopleStanding() : !hasUnfinishedMatchOfPeople(context.store)),
      started_(context.clock.now() - saved.elapsed),
      hints_(saved.hints),
      botAlarm_(context.clock.makeAlarm(
          [this] { think(record_.currentPlayer().bot.value(), [this](const Turn& turn) { play(turn); }); })) {
    keep();
}

void Session::play(const Command& command) {
    if (const auto events = record_.play(command)) {
        keep();
        scheduleBot();
        emit played(*events);
    }
}

void Session::undo() {
    record_.undo();
    keep();
    scheduleBot();
}

void Session::requestHint() {
    think(BotLevel::Hard, [this](const Turn& turn) {
        ++hints_[match().current().id];
        keep();
        emit hinted(turn);
    });
}

void Session::setPaused(bool paused) {
    paused_ = paused;
    scheduleBot();
}

void Session::think(BotLevel level, const std::function<void(const Turn&)>& done) {
    job_.start([match = match(), level, seed = record_.turnSeed()](
                   const BackgroundJob::Worker& worker) { return chooseTurn(match, level, seed, worker.token()); },
               done);
}

// Whatever was being thought about belongs to a position that is gone.
void Session::scheduleBot() {
    job_.cancel();
    if (paused_ || match().over() || awaitsPerson()) {
        botAlarm_->stop();
    } else {
        botAlarm_->startAt(context_.clock.now() + botDelay_);
    }
}

void Session::keep() {
    // The people's results do not wait for the bots to finish.
    const bool decided = match().over() || (record_.setup().hasPeople() && !record_.hasPeopleStanding());
    if (kept_ && decided) {
        context_.store.finish(Game::Arena, results());
        kept_ = false;
    } else if (kept_) {
        context_.store.keepUnfinished(Game::Arena, encode({record_, context_.clock.now() - started_, hints_}));
    }
}

std::vector<GameResult> Session::results() const {
    using Ending = GameResult::Ending;
    const std::vector<Tally> tally = tallies(record_);
    std::vector<GameResult> results;
    for (const Fighter& fighter : match().fighters()) {
        if (const Player& player = record_.player(fighter.id); !player.bot) {
            const Ending otherwise = tally[fighter.id].resigned ? Ending::GaveUp : Ending::Lost;
            results.push_back({.game = Game::Arena,
                               .nickname = Wording::nameOf(player),
                               .variant = match().rules().storm ? "siege" : "classic",
                               .ending = fighter.standing() ? Ending::Won : otherwise,
                               .time = context_.clock.dateTime(),
                               .duration = context_.clock.now() - started_,
                               .score = tally[fighter.id].dealt.halves / 2,
                               .moves = match().round(),
                               .hints = hints_[fighter.id]});
        }
    }
    return results;
}

} // namespace triada::arena
