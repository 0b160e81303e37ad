#pragma once

#include "ui/common/context.h"

namespace triada::arena {

// Shows the map of the challenges.
void openChallenges(const Context& context);

// Invites to the first challenge. It looks each time it is shown, and stays empty for a player who knows the arena.
[[nodiscard]] QWidget* makeChallengeOffer(const Context& context);

} // namespace triada::arena
