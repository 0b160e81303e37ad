#pragma once

#include "core/common/random.h"

#include <QString>

#include <string>

namespace triada::testing {

struct SimulatedClass {
    std::string complaint; // Empty if all was well.
    int pupils = 0;
    int latecomers = 0;
    int answers = 0;
    int strays = 0; // Answers that were repeated or late, and must not count.
    int drops = 0;
    int restarts = 0;
    int corrections = 0;
};

// Plays one class at random through the real host, room, classroom and database, which it keeps in the folder. Only the
// sockets and the clock are simulated. The report is then read back from the file, and checked by a referee.
[[nodiscard]] SimulatedClass simulateClass(Seed seed, const QString& folder);

} // namespace triada::testing
