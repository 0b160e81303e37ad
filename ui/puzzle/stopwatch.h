#pragma once

#include "services/common/clock.h"

#include <optional>

namespace triada::puzzle {

// Ticks on each whole second that it shows, and only while it runs.
class Stopwatch {
public:
    Stopwatch(Clock& clock, Millis elapsed, std::function<void()> tick);
    Q_DISABLE_COPY_MOVE(Stopwatch)

    void setRunning(bool running);
    [[nodiscard]] Millis elapsed() const;

private:
    void scheduleTick();

    Clock& clock_;
    Millis banked_;
    std::optional<Millis> runningSince_;
    std::unique_ptr<Alarm> alarm_;
};

} // namespace triada::puzzle
