#pragma once

#include "core/arena/lan/messages.h"
#include "core/arena/lan/table.h"
#include "core/room/rate_limit.h"
#include "core/room/room.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace triada::arena::lan {

// A table in a room, without sockets or a clock. It passes each guest's requests to the table in that guest's name, and
// keeps each connection up to date. After any call, flush() gives what must be sent.
class Host {
public:
    // The code is empty for none. Guests see what is drawn from `nonces`, so it must not be the table's seed.
    Host(const TableSetup& setup, std::string code, Seed nonces);

    [[nodiscard]] const Table& table() const { return table_; }
    // For the host's own screen, from which the guests' hidden classes are kept too.
    [[nodiscard]] View view(Millis now) const;
    void request(const Request& request, Millis now);
    void playBot(const BotTurn& due, const Turn& turn, Millis now) { table_.playBot(due, turn, now); }

    void connected(room::ConnectionId id, std::string origin, Millis now);
    void receive(room::ConnectionId id, const FromGuest& received, Millis now);
    void disconnected(room::ConnectionId id, Millis now);
    // For a peer whose bytes could not be accepted.
    void expel(room::ConnectionId id, room::Reason reason, Millis now);
    void quit(Millis now);

    [[nodiscard]] Deadline nextDeadline() const;
    void advance(Millis now);
    [[nodiscard]] std::vector<Outgoing> flush(Millis now);

private:
    // How much a connection has been told.
    struct Told {
        std::int64_t revision = 0;
        int recordOf = 0; // The match, or 0 in the lobby.
        int turns = 0;
        bool operator==(const Told&) const = default;
    };
    struct Member {
        std::string lastingKey;
        Told told;
        bool cutOff = false; // Their connection broke, so they may be calling again.
    };

    // Guests hold their host to a rate. Without this, one restless guest could make the host break it for all.
    static constexpr Millis updateInterval{50};

    [[nodiscard]] Told everything() const;
    [[nodiscard]] bool owesUpdates() const;
    void sendUpdates(Millis now);
    void followRoom(Millis now, Millis unheardFor = {});
    void welcome(const room::Seated& seated);
    void part(const room::Parted& parted, Millis now, Millis unheardFor);
    void releaseUnheld(room::Reason reason);

    Table table_;
    room::Room room_;
    std::map<room::SeatId, Member> members_; // One for each of the room's seats.
    room::RateLimit updateRate_{20, updateInterval};
    Deadline updatesDueAt_;
    std::vector<Outgoing> outbox_;
};

} // namespace triada::arena::lan
