#pragma once

#include "core/room/door.h"
#include "core/room/heartbeat.h"
#include "core/room/seat_id.h"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A room turns connections, which come and go, into seats, which stay. A peer makes up a secret token and says hello
// with it: an unknown token gets a new seat, and a known one gets its own back, even from a connection that still seems
// alive. The room pings whoever is seated and drops the silent, but it never frees a seat unless the game says so.
//
// It knows no game, socket or clock. Its owner tells it of each connection and of the messages in messages.h, sends the
// game's own messages to connectionOf() a seat, and after any call acts on takeEvents(), in order.
namespace triada::room {

struct Seated {
    SeatId seat;
    Hello hello;
    bool returning = false; // The seat was already this token's.
};

// The seat's connection has ended. It is Silent if the peer gave no reason.
struct Parted {
    SeatId seat;
    Reason reason;
};

// The peer has read all that was sent before the ping for this revision.
struct Confirmed {
    SeatId seat;
    Revision revision;
    Millis roundTrip;
};

using Event = std::variant<Outgoing, Seated, Parted, Confirmed>;

enum class Entrance {
    Open,
    Locked, // Only those who hold a seat get in.
    Closed, // Nobody gets in. Those who are connected stay.
};

class Room {
public:
    // The code is empty for none. Peers see what is drawn from the seed, so it must not be a game's.
    Room(const Limits& limits, std::string code, Seed nonces);

    // The origin is the peer's address.
    void connected(ConnectionId id, std::string origin, Millis now);
    void receive(ConnectionId id, const FromPeer& received, Millis now);
    void disconnected(ConnectionId id);
    // Ends a connection, seated or not. Its seat is kept.
    void expel(ConnectionId id, Reason reason);

    // A game's message counts only from a connection that has a seat.
    [[nodiscard]] std::optional<SeatId> seatOf(ConnectionId id) const;
    // Nothing while the seat's holder is away.
    [[nodiscard]] std::optional<ConnectionId> connectionOf(SeatId seat) const;

    // The calls below do nothing for a seat that the room does not hold.

    // Asks a seat to confirm all that it has been sent so far.
    void ping(SeatId seat, Revision revision, Millis now, Heartbeat::Behind behind = Heartbeat::Behind::Nothing);
    void setEntrance(Entrance entrance) { entrance_ = entrance; }
    // Sends the holder away, and refuses its token until it is readmitted.
    void remove(SeatId seat);
    void readmit(SeatId seat);
    // Forgets the seat and its token. A holder who is connected is sent away with the reason.
    void release(SeatId seat, Reason reason = Reason::Leaving);
    // For someone who came back with a new token: the holder of one seat takes the other, and the first is forgotten.
    void move(SeatId from, SeatId to);
    // Holds a seat from an earlier run for its token. Call it before anyone connects.
    void reserve(SeatId seat, std::string token);

    // When the next of the two calls below has work. All three look at every seat, so a large room runs them on a tick.
    [[nodiscard]] Deadline nextDeadline() const;
    void dropSilent(Millis now);
    // Pings those who have not been pinged lately.
    void pingIdle(Millis now);

    [[nodiscard]] std::vector<Event> takeEvents();

    [[nodiscard]] bool isConsistent() const;

private:
    struct Seat {
        std::string token;
        std::string origin;
        std::optional<ConnectionId> connection;
        bool removed = false;
    };
    struct Peer {
        SeatId seat;
        Heartbeat heartbeat;
        Revision lastPinged = 0;
    };

    [[nodiscard]] std::optional<SeatId> seatHeldBy(const std::string& token) const;
    [[nodiscard]] tl::expected<Door::Standing, Reason> standingOf(const Hello& hello, const std::string& origin) const;
    void seat(ConnectionId id, Door::Admitted admitted, Millis now);
    void sendAway(SeatId seat, Reason reason);
    void part(ConnectionId id, Reason reason);
    void post(const Outbox& outbox);

    Limits limits_;
    Random nonces_;
    Door door_;
    Entrance entrance_ = Entrance::Open;
    std::map<SeatId, Seat> seats_;
    std::map<ConnectionId, Peer> peers_; // The connections that have a seat.
    int nextSeat_ = 0;
    std::vector<Event> events_;
};

} // namespace triada::room
