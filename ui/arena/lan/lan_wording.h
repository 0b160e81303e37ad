#pragma once

#include "core/arena/lan/view.h"

#include <QCoreApplication>

namespace triada::arena {

// What the lobby and the match say of those who play on the network.
class LanWording {
    Q_DECLARE_TR_FUNCTIONS(LanWording)

public:
    // A label cannot break a word, so a name that is wider than the match's side panel is cut short.
    static QString nameOf(const std::string& name);
    static QString nameOf(const lan::Seat& seat) { return nameOf(seat.name); }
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
