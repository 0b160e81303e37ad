#pragma once

#include "app/program/desktop.h"
#include "tests/support/files.h"
#include "tests/support/stage.h"

namespace triada::testing {

// The whole windowed program, on a home folder that outlives it. Its sockets stay on loopback.
struct Run {
    explicit Run(const QString& home, const WindowOptions& options = {}, const QString& shipped = sourcePath("."),
                 const net::Network& network = net::Network::loopback())
        : settings(home + "/settings.ini", QSettings::IniFormat),
          desktop(options, {.shipped = shipped, .progress = home + "/data", .cache = home + "/cache"}, preferences,
                  sounds, clock, network) {
        desktop.window().resize(Window::smallest);
    }

    QSettings settings;
    Preferences preferences{settings};
    RecordedSounds sounds;
    FakeClock clock;
    Desktop desktop;
    User user{desktop.window()};
};

} // namespace triada::testing
