#pragma once

#include "services/common/clock.h"

#include <optional>
#include <vector>

namespace triada::testing {

// Stands still until it is told to advance. It must outlive its alarms.
class FakeClock final : public Clock {
public:
    [[nodiscard]] Millis now() const override { return now_; }
    [[nodiscard]] QDateTime dateTime() const override { return start_.addMSecs(now_.count()); }
    [[nodiscard]] std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) override;

    // Rings, in order and each at its own time, the alarms that fall due.
    void advance(Millis duration);
    // Nothing means that no alarm is running.
    [[nodiscard]] std::optional<Millis> nextDeadline() const;

private:
    class FakeAlarm;
    [[nodiscard]] FakeAlarm* earliest() const;

    QDateTime start_{QDate(2026, 3, 14), QTime(12, 0)};
    Millis now_{};
    std::vector<FakeAlarm*> running_;
};

} // namespace triada::testing
