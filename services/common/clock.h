#pragma once

#include "core/common/time.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <functional>
#include <memory>

namespace triada {

// Rings once at a deadline. Destroying it cancels it; its callback may restart or destroy it.
class Alarm {
public:
    virtual ~Alarm() = default;

    // Replaces any earlier deadline. One in the past rings from the event loop, never from this call.
    virtual void startAt(Millis deadline) = 0;
    virtual void stop() = 0;
};

// All time that rules or screens depend on comes from here, so that tests need not sleep.
class Clock {
public:
    virtual ~Clock() = default;

    [[nodiscard]] virtual Millis now() const = 0; // Never goes back.
    [[nodiscard]] virtual QDateTime dateTime() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) = 0;
};

class SystemClock final : public Clock {
public:
    SystemClock() { sinceStart_.start(); }

    [[nodiscard]] Millis now() const override { return Millis(sinceStart_.elapsed()); }
    [[nodiscard]] QDateTime dateTime() const override { return QDateTime::currentDateTime(); }
    [[nodiscard]] std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) override;

private:
    QElapsedTimer sinceStart_;
};

} // namespace triada
