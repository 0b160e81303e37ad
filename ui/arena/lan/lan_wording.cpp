#include "ui/arena/lan/lan_wording.h"

#include "ui/common/theme.h"

#include <QFontMetrics>

#include <algorithm>

namespace triada::arena {

QString LanWording::nameOf(const std::string& name) {
    constexpr int widestName = 200;
    return QFontMetrics(fontFor(TextRole::Caption))
        .elidedText(QString::fromStdString(name), Qt::ElideRight, widestName);
}

QString LanWording::listOf(const QStringList& names) {
    constexpr int mostNamed = 3;
    if (names.size() <= mostNamed) {
        return names.join(", ");
    }
    return tr("%1 and %2 more")
        .arg(names.first(mostNamed - 1).join(", "), QString::number(names.size() - mostNamed + 1));
}

QString LanWording::of(lan::Contact contact) {
    switch (contact) {
    case lan::Contact::Interrupted:
        return tr("The connection is lost. Calling the host again…");
    case lan::Contact::HostLeft:
        return tr("The host has closed the game.");
    case lan::Contact::Removed:
        return tr("The host has removed you from the game.");
    case lan::Contact::Lost:
        return tr("The host no longer answers.");
    default:
        return {};
    }
}

QString LanWording::watchers(const lan::View& view) {
    QStringList names;
    for (const std::string& name : view.watchers) {
        names << nameOf(name);
    }
    return names.isEmpty() ? QString() : tr("Watching: %1.").arg(listOf(names));
}

QString LanWording::away(const lan::View& view) {
    QStringList names;
    for (const lan::Seat& seat : view.seats) {
        if (seat.presence == lan::Presence::Away) {
            names << nameOf(seat);
        }
    }
    return names.isEmpty() ? QString() : tr("Away, and played by a bot: %1.").arg(listOf(names));
}

QString LanWording::timedOut(const lan::View& view) {
    const bool here =
        std::ranges::any_of(view.seats, [](const lan::Seat& seat) { return seat.yours && seat.timedOut; });
    return here ? tr("Time ran out, and a bot played your last turn.") : QString();
}

QString LanWording::turnClock(std::optional<Millis> clock) {
    return clock ? tr("%1 seconds a turn").arg(std::chrono::duration_cast<std::chrono::seconds>(*clock).count())
                 : tr("No time limit");
}

} // namespace triada::arena
