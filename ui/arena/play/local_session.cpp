#include "ui/arena/play/local_session.h"

#include "core/arena/bots/bot.h"
#include "ui/arena/play/pace.h"

namespace triada::arena {

LocalSession::LocalSession(const Context& context, const SavedMatch& saved)
    : Session(context, saved, saved.record.setup().people()), botAlarm_(context.clock.makeAlarm([this] {
          think(record().currentPlayer().bot.value(), [this](const Turn& turn) { play(turn); });
      })) {}

void LocalSession::apply(const Command& command) {
    if (const auto events = played_.record.play(command)) {
        scheduleBot();
        emit played(*events);
    }
}

void LocalSession::undo() {
    played_.record.undo();
    scheduleBot();
    emit jumped();
}

void LocalSession::requestHint() {
    think(BotLevel::Hard, [this](const Turn& turn) { giveHint(turn); });
}

void LocalSession::giveHint(const Turn& turn) {
    ++played_.hints[match().current().id];
    emit hinted(turn);
}

void LocalSession::setPaused(bool paused) {
    paused_ = paused;
    if (!awaitsPerson()) { // A hint that is being looked for still comes.
        scheduleBot();
    }
}

void LocalSession::think(BotLevel level, const std::function<void(const Turn&)>& done) {
    thought_.start([match = match(), level, seed = record().turnSeed()](
                       const BackgroundJob::Worker& worker) { return chooseTurn(match, level, seed, worker.token()); },
                   done);
}

void LocalSession::scheduleBot() {
    thought_.cancel();
    if (paused_ || match().over() || awaitsPerson()) {
        botAlarm_->stop();
    } else {
        botAlarm_->startAt(context_.clock.now() + Pace::turnInterval(context_.preferences));
    }
}

} // namespace triada::arena
