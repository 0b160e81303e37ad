#pragma once

#include "core/arena/lan/requests.h"
#include "core/arena/lan/seating.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// A table is the host's account of an arena: a lobby, then a match, then the lobby again. It decides who may do what,
// and it alone adds to the record. It knows guests only by number, and nothing of connections.
//
// It does not think for the bots, since that may take a while. It says when a bot's turn is due, and its owner comes
// back with the turn.
namespace triada::arena::lan {

// Before a bot's turn, so that the last one can be seen.
constexpr Millis botPause{700};
// A guest whose connection breaks calls again within this time, if it can at all, and then loses no turn.
constexpr Millis returnGrace{1'500};
// For a turn made at the last moment to cross the network.
constexpr Millis clockGrace{400};

struct TableSetup {
    std::string nickname; // Of the person in the first seat.
    Options options;
    Seed seed = 0;
};

struct BotTurn {
    int match = 0;
    int number = 0; // How many turns the record holds.
    BotLevel level = standInLevel;

    bool operator==(const BotTurn&) const = default;
};

class Table {
public:
    explicit Table(const TableSetup& setup);

    // Grows whenever a view changes in more than its turn.
    [[nodiscard]] std::int64_t revision() const { return revision_; }
    [[nodiscard]] int matchNumber() const { return match_; }
    [[nodiscard]] const Seating& seating() const { return seating_; }
    [[nodiscard]] const std::optional<Record>& record() const { return record_; }
    [[nodiscard]] Millis spentOnTurn(Millis now) const;
    // Without the turn: see addTurn().
    [[nodiscard]] View viewFor(Computer computer) const;

    // A newcomer is seated, or watches, or finds no room. A guest who was away gets their hero back.
    void arrive(room::SeatId guest, std::string_view nickname);
    // Their seat waits for them only during a match. `since` is when they were last known to be there.
    void drop(room::SeatId guest, Millis since);
    void leave(room::SeatId guest, Millis now);
    void request(Computer from, const Request& request, Millis now);

    [[nodiscard]] Deadline nextDeadline() const;
    void advance(Millis now);
    [[nodiscard]] std::optional<BotTurn> dueBotTurn() const;
    // Ignored unless that turn is still due.
    void playBot(const BotTurn& due, const Turn& turn, Millis now);

private:
    [[nodiscard]] bool playing() const { return record_ && !record_->match().over(); }
    [[nodiscard]] const Seating::Place& current() const { return seating_.places()[record_->match().current().id]; }
    [[nodiscard]] Seating::Place* ownedBy(Computer computer, SeatId seat);

    void pick(Computer from, const Pick& pick);
    void play(Computer from, const Play& play, Millis now);
    void resign(Computer from, const Resign& resign, Millis now);
    void arrange(const Request& request, Millis now);
    void remove(SeatId seat, Millis now);
    void setOptions(Options options);
    void start(Millis now);
    void reopen();

    void take(const Command& command, bool timedOut, Millis now);
    void takeResignations(Millis now);

    Seating seating_;
    Options options_;
    Random seeds_;
    int match_ = 1;
    std::optional<Record> record_;
    Millis turnBeganAt_{};
    bool botIsDue_ = false;
    std::int64_t revision_ = 1;
};

} // namespace triada::arena::lan
