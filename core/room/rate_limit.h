#pragma once

#include "core/common/time.h"

#include <algorithm>

namespace triada::room {

// Allows one event for each interval, and a burst of those saved up.
class RateLimit {
public:
    constexpr RateLimit(int burst, Millis interval) : credit_(burst * interval), interval_(interval) {}

    [[nodiscard]] bool allows(Millis now) {
        const Millis paidUntil = std::max(paidUntil_, now) + interval_;
        if (paidUntil - now > credit_) {
            return false;
        }
        paidUntil_ = paidUntil;
        return true;
    }

private:
    Millis credit_;
    Millis interval_;
    Millis paidUntil_{};
};

} // namespace triada::room
