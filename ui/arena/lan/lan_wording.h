#pragma once

#include "core/arena/lan/view.h"

#include <QCoreApplication>

namespace triada::arena {

// What the lobby and the match say of those who play on the network.
class LanWording {
    Q_DECLARE_TR_FUNCTIONS(LanWording)

public:
    static QString nameOf(const lan::Seat& seat) { return QString::fromStdString(seat.name); }
    // "Ana, Beto and 3 more"
    static QString listOf(const QStringList& names);
    // Each of these is empty when there is nothing to tell.
    static QString of(lan::Contact contact);
    static QString watchers(const lan::View& view);
    static QString away(const lan::View& view);
    static QString timedOut(const lan::View& view);

    static QString turnClock(std::optional<Millis> clock);
};

} // namespace triada::arena
