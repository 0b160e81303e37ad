#pragma once

#include "services/common/background_job.h"
#include "ui/arena/play/session.h"

#include <memory>

namespace triada::arena {

// A match on this computer alone. It runs the bots, from the first call of setPaused(false).
class LocalSession : public Session {
public:
    LocalSession(const Context& context, const SavedMatch& saved);

    [[nodiscard]] bool awaitsPerson() const override { return !match().over() && !record().currentPlayer().bot; }

    void play(const Turn& turn) override { apply(turn); }
    void resign() { apply(Resignation{}); }
    void undo();
    virtual void requestHint();
    void setPaused(bool paused);

protected:
    // Counts it against the person who is to play.
    void giveHint(const Turn& turn);

    BackgroundJob thought_; // About the position as it stands: it is cancelled when that changes.

private:
    void think(BotLevel level, const std::function<void(const Turn&)>& done);
    void apply(const Command& command);
    void scheduleBot();

    bool paused_ = false;
    std::unique_ptr<Alarm> botAlarm_;
};

} // namespace triada::arena
