#include "services/common/clock.h"

#include <QTimer>

#include <algorithm>

namespace triada {
namespace {

class TimerAlarm final : public Alarm {
public:
    TimerAlarm(const Clock& clock, std::function<void()> ring) : clock_(clock) {
        timer_.setSingleShot(true);
        timer_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&timer_, &QTimer::timeout, &timer_, [this, ring = std::move(ring)] {
            // The timer and the clock round differently, and a callback may rely on its deadline having come.
            if (clock_.now() < deadline_) {
                startAt(deadline_);
            } else {
                ring();
            }
        });
    }

    void startAt(Millis deadline) override {
        deadline_ = deadline;
        timer_.start(std::clamp<Millis>(deadline - clock_.now(), Millis(0), std::chrono::hours(24)));
    }

    void stop() override { timer_.stop(); }

private:
    const Clock& clock_;
    Millis deadline_{};
    QTimer timer_;
};

} // namespace

std::unique_ptr<Alarm> SystemClock::makeAlarm(std::function<void()> ring) {
    return std::make_unique<TimerAlarm>(*this, std::move(ring));
}

} // namespace triada
