#pragma once

#include "core/arena/challenges/challenge.h"

#include <QString>

#include <vector>

namespace triada::arena {

// Those that come with the program, in the order in which they are offered.
[[nodiscard]] const std::vector<Challenge>& builtInChallenges();

// The error is a translated "FILE:LINE: cause".
[[nodiscard]] tl::expected<Challenge, QString> loadChallenge(const QString& path);

} // namespace triada::arena
