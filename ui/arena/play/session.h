#pragma once

#include "services/common/background_job.h"
#include "ui/arena/play/saved_match.h"
#include "ui/common/context.h"

#include <QObject>

#include <memory>

namespace triada::arena {

// A match being played: it runs the bots, and keeps every turn in the store as it is made.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Context& context, SavedMatch saved);

    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Match& match() const { return record_.match(); }
    [[nodiscard]] bool awaitsPerson() const { return !match().over() && !record_.currentPlayer().bot; }

    void play(const Command& command);
    void undo();
    void requestHint();

    void setPaused(bool paused);
    // How long a bot waits before its turn, so that the last one can be seen.
    void setBotDelay(Millis delay) { botDelay_ = delay; }

signals:
    void played(const triada::arena::Events& events);
    void hinted(const triada::arena::Turn& turn);

private:
    void think(BotLevel level, const std::function<void(const Turn&)>& done);
    void scheduleBot();
    void keep();
    [[nodiscard]] std::vector<GameResult> results() const;

    const Context& context_;
    Record record_;
    bool kept_;
    Millis started_;
    std::array<int, maxPlayers> hints_;
    bool paused_ = false;
    Millis botDelay_{};
    std::unique_ptr<Alarm> botAlarm_;
    BackgroundJob job_;
};

} // namespace triada::arena
