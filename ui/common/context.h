#pragma once

#include "core/common/random.h"
#include "services/common/clock.h"
#include "services/store/store.h"
#include "ui/common/navigator.h"
#include "ui/common/preferences.h"
#include "ui/common/sounds.h"

namespace triada {

namespace net {
struct Network;
}

// All that a screen may use of the world outside it. It outlives every page.
struct Context {
    Navigator& navigator;
    Preferences& preferences;
    Store& store;
    Sounds& sounds;
    Clock& clock;
    Random& seeds;                         // Draw one seed for each game; --seed makes them repeat.
    QString cacheFolder;                   // It may not exist yet, and may not be writable.
    const net::Network* network = nullptr; // Without one, no screen offers to play on it.
};

} // namespace triada
