#include "core/arena/lan/seating.h"

#include <algorithm>
#include <utility>

namespace triada::arena::lan {
namespace {

// "Ana (2)", cut where it would be too long.
Nickname numbered(std::string name, int number) {
    const std::string mark = " (" + std::to_string(number) + ")";
    while (!Nickname::fits(name + mark)) {
        const auto startsCodePoint = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
        name.erase(std::ranges::find_if(name.rbegin(), name.rend(), startsCodePoint).base() - 1, name.end());
    }
    return Nickname(name + mark);
}

} // namespace

Seating::Place* Seating::find(SeatId id) {
    const auto found = std::ranges::find(places_, id, [](const Place& place) { return place.seat.id; });
    return found == places_.end() ? nullptr : &*found;
}

Seating::Place* Seating::placeOf(room::SeatId guest) {
    const auto found = std::ranges::find(places_, Computer(guest), &Place::owner);
    return found == places_.end() ? nullptr : &*found;
}

bool Seating::holds(room::SeatId guest) const {
    const auto kept = [guest](const Place& place) {
        return place.owner == guest && place.seat.presence != Presence::Left;
    };
    return std::ranges::any_of(places_, kept) || std::ranges::count(watchers_, guest, &Watcher::guest) > 0;
}

std::string Seating::distinctName(std::string_view wanted) const {
    const Nickname plain = Nickname::received(wanted);
    const auto taken = [&](const Nickname& name) {
        const auto seated = [&](const Place& at) { return name.looksLike(Nickname(at.seat.name)); };
        const auto watching = [&](const Watcher& watcher) { return name.looksLike(Nickname(watcher.name)); };
        return std::ranges::any_of(places_, seated) || std::ranges::any_of(watchers_, watching);
    };
    Nickname name = plain;
    for (int number = 2; !name.empty() && taken(name); ++number) {
        name = numbered(plain.text(), number);
    }
    return name.text();
}

void Seating::addSeat(std::string_view name, std::optional<BotLevel> bot, std::optional<HeroClass> heroClass) {
    if (std::string distinct = distinctName(name); !distinct.empty() && std::ssize(places_) < maxPlayers) {
        places_.push_back(
            {{.id = SeatId{nextSeat_++}, .name = std::move(distinct), .bot = bot, .heroClass = heroClass}});
    }
}

void Seating::addWatcher(room::SeatId guest, std::string_view name) {
    if (std::string distinct = distinctName(name); !distinct.empty() && std::ssize(watchers_) < mostWatchers) {
        watchers_.push_back({guest, std::move(distinct)});
    }
}

void Seating::removeWatcher(room::SeatId guest) {
    std::erase_if(watchers_, [guest](const Watcher& watcher) { return watcher.guest == guest; });
}

void Seating::closeRanks() {
    std::erase_if(places_, [](const Place& place) { return place.seat.presence != Presence::Present; });
    while (!watchers_.empty() && std::ssize(places_) < maxPlayers) {
        places_.push_back({{.id = SeatId{nextSeat_++}, .name = watchers_.front().name}, watchers_.front().guest});
        watchers_.erase(watchers_.begin());
    }
}

View Seating::viewFor(Computer computer) const {
    View view;
    view.seats.reserve(places_.size());
    for (const Place& place : places_) {
        Seat& seat = view.seats.emplace_back(place.seat);
        seat.remote = place.owner.has_value();
        seat.yours = place.owner == computer;
        seat.picked = seat.heroClass.has_value();
        if (seat.hidden && !seat.yours) {
            seat.heroClass.reset();
        }
    }
    for (const Watcher& watcher : watchers_) {
        view.watchers.push_back(watcher.name);
    }
    return view;
}

} // namespace triada::arena::lan
