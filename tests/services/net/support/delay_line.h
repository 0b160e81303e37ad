#pragma once

#include "services/common/clock.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>

namespace triada::testing {

// Runs actions later, and never out of order, as TCP would deliver them.
class DelayLine {
public:
    explicit DelayLine(Clock& clock) : clock_(clock), alarm_(clock.makeAlarm([this] { runNext(); })) {}

    // Each occupies the line for its transfer time.
    void add(Millis delay, std::function<void()> action, Millis transfer = {}) {
        lastDue_ = std::max(lastDue_, clock_.now() + delay) + transfer;
        queue_.push_back({lastDue_, std::move(action)});
        alarm_->startAt(queue_.front().due);
    }

private:
    struct Item {
        Millis due;
        std::function<void()> action;
    };

    void runNext() {
        const Item item = std::move(queue_.front());
        queue_.pop_front();
        if (!queue_.empty()) {
            alarm_->startAt(queue_.front().due);
        }
        item.action();
    }

    Clock& clock_;
    std::unique_ptr<Alarm> alarm_;
    std::deque<Item> queue_;
    Millis lastDue_{};
};

} // namespace triada::testing
