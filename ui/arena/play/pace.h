#pragma once

#include "core/common/time.h"
#include "ui/common/preferences.h"
#include "ui/common/segmented.h"

#include <QCoreApplication>

namespace triada::arena {

// How fast bots and replays play. It is one setting for every screen.
class Pace {
    Q_DECLARE_TR_FUNCTIONS(Pace)

public:
    [[nodiscard]] static int percent(const Preferences& preferences);
    // The wait before a turn, so that the last one can be seen.
    [[nodiscard]] static Millis turnInterval(const Preferences& preferences);
    [[nodiscard]] static Segmented* makePicker(Preferences& preferences);
};

} // namespace triada::arena
