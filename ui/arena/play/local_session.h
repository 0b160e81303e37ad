#pragma once

#include "services/common/background_job.h"
#include "services/common/clock.h"
#include "ui/arena/play/session.h"

#include <memory>

namespace triada::arena {

// A match on this computer alone. It runs the bots, from the first call of setPaused(false).
class LocalSession : public Session {
    Q_OBJECT

public:
    LocalSession(Clock& clock, Record record);

    [[nodiscard]] const Record& record() const override { return record_; }
    [[nodiscard]] bool awaitsPerson() const override { return !match().over() && !record_.currentPlayer().bot; }

    void play(const Turn& turn) override { apply(turn); }
    void resign() { apply(Resignation{}); }
    void undo();
    virtual void requestHint();

    void setPaused(bool paused);
    // How long a bot waits before its turn, so that the last one can be seen.
    void setBotDelay(Millis delay) { botDelay_ = delay; }

protected:
    // Finds a bot's turn on another thread. It is dropped if the position changes first.
    void think(BotLevel level, const std::function<void(const Turn&)>& done);

private:
    void apply(const Command& command);
    void scheduleBot();

    Clock& clock_;
    Record record_;
    bool paused_ = false;
    Millis botDelay_{};
    std::unique_ptr<Alarm> botAlarm_;
    BackgroundJob job_;
};

} // namespace triada::arena
