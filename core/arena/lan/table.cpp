#include "core/arena/lan/table.h"

#include "core/common/overloaded.h"

#include <algorithm>
#include <utility>

namespace triada::arena::lan {

Table::Table(const TableSetup& setup) : seeds_(setup.seed) {
    setOptions(setup.options);
    seating_.addSeat(setup.nickname, std::nullopt, std::nullopt);
}

Millis Table::spentOnTurn(Millis now) const {
    return playing() ? std::min(now - turnBeganAt_, longestTurnClock) : Millis(0);
}

View Table::viewFor(Computer computer) const {
    View view = seating_.viewFor(computer);
    view.match = match_;
    view.started = record_.has_value();
    view.options = options_;
    return view;
}

void Table::arrive(room::SeatId guest, std::string_view nickname) {
    if (Seating::Place* place = seating_.placeOf(guest)) {
        place->seat.presence = Presence::Present;
        botIsDue_ = botIsDue_ && place != &current();
    } else if (!seating_.holds(guest)) {
        seating_.addWatcher(guest, nickname);
    }
    if (!record_) {
        seating_.closeRanks();
    }
    ++revision_;
}

void Table::drop(room::SeatId guest, Millis since) {
    seating_.removeWatcher(guest);
    if (Seating::Place* place = seating_.placeOf(guest); place != nullptr && place->seat.presence != Presence::Left) {
        place->seat.presence = Presence::Away;
        place->awaySince = since;
    }
    if (!record_) {
        seating_.closeRanks();
    }
    ++revision_;
}

void Table::leave(room::SeatId guest, Millis now) {
    drop(guest, now);
    if (Seating::Place* place = seating_.placeOf(guest)) {
        place->seat.presence = Presence::Left;
        place->seat.resigning = true;
        takeResignations(now);
    }
}

void Table::request(Computer from, const Request& request, Millis now) {
    if (const auto* picked = std::get_if<Pick>(&request)) {
        pick(from, *picked);
    } else if (const auto* played = std::get_if<Play>(&request)) {
        play(from, *played, now);
    } else if (const auto* resigned = std::get_if<Resign>(&request)) {
        resign(from, *resigned, now);
    } else if (from) {
        return;
    } else if (const auto* removal = std::get_if<RemoveSeat>(&request)) {
        remove(removal->seat, now);
    } else if (std::holds_alternative<Reopen>(request)) {
        reopen();
    } else if (!record_) {
        arrange(request, now);
    }
}

Seating::Place* Table::ownedBy(Computer computer, SeatId seat) {
    Seating::Place* place = seating_.find(seat);
    return place != nullptr && place->owner == computer ? place : nullptr;
}

void Table::pick(Computer from, const Pick& pick) {
    if (Seating::Place* place = ownedBy(from, pick.seat); place != nullptr && !record_) {
        place->seat.heroClass = pick.heroClass;
        place->seat.hidden = pick.hidden;
        ++revision_;
    }
}

void Table::play(Computer from, const Play& play, Millis now) {
    const bool due = playing() && play.match == match_ && play.number == record_->turnCount();
    if (due && current().owner == from && !current().seat.bot && isLegal(play.turn, record_->match())) {
        take(play.turn, false, now);
        takeResignations(now);
    }
}

void Table::resign(Computer from, const Resign& resign, Millis now) {
    Seating::Place* place = ownedBy(from, resign.seat);
    if (place != nullptr && !place->seat.bot && playing() && resign.match == match_) {
        place->seat.resigning = true;
        ++revision_;
        takeResignations(now);
    }
}

void Table::arrange(const Request& request, Millis now) {
    std::visit(Overloaded{
                   [&](const SetOptions& set) { setOptions(set.options); },
                   [&](const AddSeat& add) { seating_.addSeat(add.name, add.bot, add.heroClass); },
                   [&](const SetLevel& set) {
                       if (Seating::Place* place = seating_.find(set.seat); place != nullptr && place->seat.bot) {
                           place->seat.bot = set.level;
                       }
                   },
                   [&](Start) { start(now); },
                   [](const auto&) {},
               },
               request);
    ++revision_;
}

void Table::remove(SeatId seat, Millis now) {
    Seating::Place* place = seating_.find(seat);
    if (place != nullptr && place->owner) {
        leave(*place->owner, now);
    } else if (place != nullptr && !record_) {
        place->seat.presence = Presence::Left;
        seating_.closeRanks();
        ++revision_;
    }
}

void Table::setOptions(Options options) {
    if (options.turnClock) {
        options.turnClock = std::clamp(*options.turnClock, shortestTurnClock, longestTurnClock);
    }
    options_ = options;
}

void Table::start(Millis now) {
    if (!viewFor(std::nullopt).ready()) {
        return;
    }
    std::vector<Player> players;
    for (Seating::Place& place : seating_.places()) {
        players.push_back({place.seat.name, *place.seat.heroClass, place.seat.bot});
        place.seat.hidden = false;
    }
    record_.emplace(deal(Rules::of(options_.ruleSet), std::move(players), seeds_.next()).value());
    turnBeganAt_ = now;
}

// People pick again: last time's class is no secret, and the host must not start while someone is changing theirs.
void Table::reopen() {
    if (!record_ || (playing() && record_->hasPeopleStanding())) {
        return;
    }
    record_.reset();
    botIsDue_ = false;
    ++match_;
    for (Seating::Place& place : seating_.places()) {
        place.seat.timedOut = false;
        if (!place.seat.bot) {
            place.seat.heroClass.reset();
        }
    }
    seating_.closeRanks();
    ++revision_;
}

void Table::take(const Command& command, bool timedOut, Millis now) {
    Seat& seat = seating_.places()[record_->match().current().id].seat;
    revision_ += std::exchange(seat.timedOut, timedOut) != timedOut ? 1 : 0;
    record_->play(command);
    turnBeganAt_ = now;
    botIsDue_ = false;
}

void Table::takeResignations(Millis now) {
    while (playing() && (current().seat.resigning || record_->turnCount() >= mostTurns)) {
        take(Resignation{}, false, now);
    }
    for (const Fighter& fighter : record_->match().fighters()) {
        if (!playing() || !fighter.standing()) {
            revision_ += std::exchange(seating_.places()[fighter.id].seat.resigning, false) ? 1 : 0;
        }
    }
}

Deadline Table::nextDeadline() const {
    if (!playing() || botIsDue_) {
        return std::nullopt;
    }
    const Seating::Place& place = current();
    if (place.seat.bot) {
        return turnBeganAt_ + botPause;
    }
    Deadline next;
    if (options_.turnClock) {
        next = turnBeganAt_ + *options_.turnClock + clockGrace;
    }
    if (place.seat.presence == Presence::Away) {
        next = sooner(next, std::max(turnBeganAt_ + botPause, place.awaySince + returnGrace));
    }
    return next;
}

void Table::advance(Millis now) {
    botIsDue_ = botIsDue_ || isDue(nextDeadline(), now);
}

std::optional<BotTurn> Table::dueBotTurn() const {
    if (!botIsDue_) {
        return std::nullopt;
    }
    return BotTurn{match_, record_->turnCount(), current().seat.bot.value_or(standInLevel)};
}

void Table::playBot(const BotTurn& due, const Turn& turn, Millis now) {
    if (dueBotTurn() == due) {
        const Seat& seat = current().seat;
        take(turn, !seat.bot && seat.presence == Presence::Present, now);
        takeResignations(now);
    }
}

} // namespace triada::arena::lan
