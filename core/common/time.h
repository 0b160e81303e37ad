#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace triada {

// A duration, or an instant counted from the start of whatever clock the caller reads. The core reads none.
using Millis = std::chrono::milliseconds;

// When something falls due, if anything does.
using Deadline = std::optional<Millis>;

[[nodiscard]] constexpr Deadline sooner(Deadline one, Deadline other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

[[nodiscard]] constexpr bool isDue(Deadline deadline, Millis now) {
    return deadline && *deadline <= now;
}

[[nodiscard]] constexpr Millis timeUntil(Millis deadline, Millis now) {
    return std::max(deadline - now, Millis(0));
}

} // namespace triada
