#include "core/arena/lan/host.h"

#include "core/arena/record_file.h"
#include "core/common/overloaded.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace triada::arena::lan {
namespace {

// Guests who were cut off, and whom the table no longer holds.
constexpr int mostAwaited = maxPlayers;
// The table says when it is full. The spare seat lets in someone who comes back for their hero with a new token.
constexpr room::Limits roomLimits{.seats = maxPlayers + mostWatchers + mostAwaited + 1};

std::string lastingKeyOf(const std::string& token) {
    return token.size() == 2 * lastingKeyLength ? token.substr(0, lastingKeyLength) : std::string();
}

} // namespace

Host::Host(const TableSetup& setup, std::string code, Seed nonces)
    : table_(setup), room_(roomLimits, std::move(code), nonces) {}

View Host::view(Millis now) const {
    View view = table_.viewFor(std::nullopt);
    view.contact = Contact::Connected;
    if (table_.record()) {
        addTurn(view, *table_.record(), table_.spentOnTurn(now));
    }
    return view;
}

void Host::request(const Request& request, Millis now) {
    if (std::holds_alternative<Reopen>(request)) {
        sendUpdates(now); // The record is about to go.
    }
    table_.request(std::nullopt, request, now);
    releaseUnheld(room::Reason::Removed);
    followRoom(now);
}

void Host::connected(room::ConnectionId id, std::string origin, Millis now) {
    room_.connected(id, std::move(origin), now);
    followRoom(now);
}

void Host::receive(room::ConnectionId id, const FromGuest& received, Millis now) {
    if (const auto roomMessage = room::roomMessageIn(received)) {
        room_.receive(id, *roomMessage, now);
    } else if (const auto guest = room_.seatOf(id)) {
        std::visit(
            [&]<class Message>(const Message& message) {
                if constexpr (std::is_constructible_v<Request, Message>) {
                    table_.request(guest, message, now);
                }
            },
            received);
    } else {
        room_.expel(id, room::Reason::Garbled);
    }
    followRoom(now);
}

void Host::disconnected(room::ConnectionId id, Millis now) {
    room_.disconnected(id);
    followRoom(now);
}

void Host::expel(room::ConnectionId id, room::Reason reason, Millis now) {
    room_.expel(id, reason);
    followRoom(now);
}

void Host::quit(Millis now) {
    sendUpdates(now);
    room_.setEntrance(room::Entrance::Closed);
    for (const auto& [guest, member] : std::exchange(members_, {})) {
        room_.release(guest, room::Reason::Leaving);
    }
    followRoom(now);
}

void Host::followRoom(Millis now, Millis unheardFor) {
    const Overloaded follow{
        [&](const room::Outgoing& said) {
            std::visit([&](auto message) { outbox_.emplace_back(said.to, message); }, said.message);
        },
        [&](const room::Seated& seated) { welcome(seated); },
        [&](const room::Parted& parted) { part(parted, now, unheardFor); },
        [](const room::Confirmed&) {},
    };
    for (auto events = room_.takeEvents(); !events.empty(); events = room_.takeEvents()) {
        for (const room::Event& event : events) {
            std::visit(follow, event);
        }
    }
}

void Host::welcome(const room::Seated& seated) {
    room::SeatId guest = seated.seat;
    const std::string key = lastingKeyOf(seated.hello.token);
    const auto former = std::ranges::find_if(members_, [&](const auto& entry) {
        return !key.empty() && entry.second.lastingKey == key && !room_.connectionOf(entry.first);
    });
    if (!seated.returning && former != members_.end()) {
        guest = former->first;
        room_.move(seated.seat, guest);
    }
    members_[guest] = {key};
    table_.arrive(guest, seated.hello.nickname);
    releaseUnheld(room::Reason::Full);
}

void Host::part(const room::Parted& parted, Millis now, Millis unheardFor) {
    // It has been released already, or a newer connection has taken over.
    if (!members_.contains(parted.seat) || room_.connectionOf(parted.seat)) {
        return;
    }
    if (parted.reason == room::Reason::Silent) {
        members_[parted.seat].cutOff = true;
        table_.drop(parted.seat, now - unheardFor);
    } else {
        table_.leave(parted.seat, now);
    }
    releaseUnheld(room::Reason::Removed);
}

// Someone who is cut off during a match calls again for their own seat and no other, which the table frees when the
// lobby opens. So the room goes on knowing the latest few who were cut off, unless the host removed them, and lets them
// in.
void Host::releaseUnheld(room::Reason reason) {
    const Seating& seating = table_.seating();
    std::vector<room::SeatId> unheld;
    int awaited = 0;
    for (const auto& [guest, member] : std::views::reverse(members_)) {
        if (seating.holds(guest)) {
            continue;
        }
        const bool removed = std::ranges::count(seating.places(), Computer(guest), &Seating::Place::owner) > 0;
        if (!member.cutOff || removed || ++awaited > mostAwaited) {
            unheld.push_back(guest);
        }
    }
    for (const room::SeatId guest : unheld) {
        room_.release(guest, reason);
        members_.erase(guest);
    }
}

Deadline Host::nextDeadline() const {
    return sooner(sooner(table_.nextDeadline(), room_.nextDeadline()), updatesDueAt_);
}

void Host::advance(Millis now) {
    room_.dropSilent(now);
    followRoom(now, roomLimits.silence);
    table_.advance(now);
}

std::vector<Outgoing> Host::flush(Millis now) {
    updatesDueAt_.reset();
    if (owesUpdates()) {
        if (updateRate_.allows(now)) {
            sendUpdates(now);
        } else {
            updatesDueAt_ = now + updateInterval;
        }
    }
    room_.pingIdle(now);
    followRoom(now);
    return std::exchange(outbox_, {});
}

Host::Told Host::everything() const {
    const auto& record = table_.record();
    return {table_.revision(), record ? table_.matchNumber() : 0, record ? record->turnCount() : 0};
}

bool Host::owesUpdates() const {
    return std::ranges::any_of(members_, [this, all = everything()](const auto& entry) {
        return entry.second.told != all && room_.connectionOf(entry.first);
    });
}

void Host::sendUpdates(Millis now) {
    const Told all = everything();
    const auto& record = table_.record();
    for (auto& [guest, member] : members_) {
        const auto connection = room_.connectionOf(guest);
        if (!connection || member.told == all) {
            continue;
        }
        const Told told = std::exchange(member.told, all);
        Update update{.first = all.turns, .spentOnTurn = table_.spentOnTurn(now)};
        if (told.revision != all.revision) {
            update.view = table_.viewFor(guest);
        }
        if (record && told.recordOf != all.recordOf) {
            update.record = writeRecord(*record);
        } else if (record) {
            update.first = told.turns;
            update.commands.assign(record->commands().begin() + told.turns, record->commands().end());
        }
        outbox_.push_back({*connection, std::move(update)});
    }
}

} // namespace triada::arena::lan
