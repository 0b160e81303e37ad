#include "ui/arena/play/local_session.h"

#include "core/arena/bots/bot.h"

namespace triada::arena {

LocalSession::LocalSession(Clock& clock, Record record)
    : clock_(clock), record_(std::move(record)), botAlarm_(clock.makeAlarm([this] {
          think(record_.currentPlayer().bot.value(), [this](const Turn& turn) { play(turn); });
      })) {}

void LocalSession::apply(const Command& command) {
    if (const auto events = record_.play(command)) {
        scheduleBot();
        emit played(*events);
    }
}

void LocalSession::undo() {
    record_.undo();
    scheduleBot();
    emit jumped();
}

void LocalSession::requestHint() {
    think(BotLevel::Hard, [this](const Turn& turn) { emit hinted(turn); });
}

void LocalSession::setPaused(bool paused) {
    paused_ = paused;
    scheduleBot();
}

void LocalSession::think(BotLevel level, const std::function<void(const Turn&)>& done) {
    job_.start([match = match(), level, seed = record_.turnSeed()](
                   const BackgroundJob::Worker& worker) { return chooseTurn(match, level, seed, worker.token()); },
               done);
}

// Whatever was being thought about belongs to a position that is gone.
void LocalSession::scheduleBot() {
    job_.cancel();
    if (paused_ || match().over() || awaitsPerson()) {
        botAlarm_->stop();
    } else {
        botAlarm_->startAt(clock_.now() + botDelay_);
    }
}

} // namespace triada::arena
