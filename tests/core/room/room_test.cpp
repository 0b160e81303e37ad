#include "core/room/room.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::room {

// A room, and peers who answer its pings unless they have been muted.
struct Visitors {
    explicit Visitors(const Limits& limits, const std::string& code = "") : room(limits, code, 1) {}

    ConnectionId call(const Hello& hello, const std::string& origin = "here") {
        room.connected(++last, origin, now);
        room.receive(last, hello, now);
        settle();
        return last;
    }
    ConnectionId call(const std::string& token) { return call(Hello{.token = token}); }

    void settle() {
        for (auto events = room.takeEvents(); !events.empty(); events = room.takeEvents()) {
            for (const Event& event : events) {
                log.push_back(event);
                if (const auto* said = std::get_if<Outgoing>(&event)) {
                    hear(*said);
                }
            }
        }
    }

    void hear(const Outgoing& said) {
        if (const auto* bye = std::get_if<Bye>(&said.message)) {
            farewells[said.to] = bye->reason;
        } else if (said.to != muted) {
            room.receive(said.to, Pong{std::get<Ping>(said.message).nonce}, now);
        }
    }

    void wait(Millis duration) {
        const Millis end = now + duration;
        while (isDue(room.nextDeadline(), end)) {
            now = *room.nextDeadline();
            room.dropSilent(now);
            room.pingIdle(now);
            settle();
        }
        now = end;
    }

    std::optional<Reason> farewell(ConnectionId id) {
        settle();
        return farewells[id];
    }

    Room room;
    Millis now{};
    ConnectionId last = 0;
    ConnectionId muted = 0;
    std::map<ConnectionId, std::optional<Reason>> farewells;
    std::vector<Event> log;
};

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void seatsAsManyAsItMayInOrder() {
        Visitors visitors({.seats = 500});
        for (int seat = 0; seat < 500; ++seat) {
            QCOMPARE(visitors.room.seatOf(visitors.call(std::to_string(seat))), SeatId{seat});
        }
        QCOMPARE(visitors.farewell(visitors.call("one more")), Reason::Full);
        visitors.room.release(SeatId{7});
        QCOMPARE(visitors.room.seatOf(visitors.call("one more")), SeatId{500});
    }

    void limitsTheSeatsOfOneAddress() {
        Visitors visitors({.seats = 9, .seatsPerOrigin = 1});
        visitors.call("a");
        QCOMPARE(visitors.farewell(visitors.call("b")), Reason::Full);
        QCOMPARE(visitors.room.seatOf(visitors.call(Hello{.token = "b"}, "there")), SeatId{1});
    }

    void givesASeatToItsNewestConnectionWithNoCode() {
        Visitors visitors({}, "sol");
        const ConnectionId first = visitors.call(Hello{.code = "sol", .token = "a"});
        const ConnectionId second = visitors.call("a");
        QCOMPARE(visitors.farewell(first), Reason::Replaced);
        QCOMPARE(visitors.room.connectionOf(SeatId{0}), second);
        QVERIFY(std::get<Seated>(visitors.log.back()).returning);
        visitors.room.disconnected(first);
        QCOMPARE(visitors.room.connectionOf(SeatId{0}), second);
    }

    void dropsTheSilentAndKeepsTheirSeats() {
        Visitors visitors({.seats = 2, .silence = Millis(15'000)});
        visitors.muted = visitors.call("a");
        visitors.call("b");
        visitors.wait(Millis(14'999));
        QVERIFY(visitors.room.connectionOf(SeatId{0}));
        visitors.wait(std::chrono::minutes(5));
        QCOMPARE(visitors.farewell(visitors.muted), Reason::Silent);
        QVERIFY(!visitors.room.connectionOf(SeatId{0}));
        QVERIFY(visitors.room.connectionOf(SeatId{1}));
        QCOMPARE(visitors.room.seatOf(visitors.call("a")), SeatId{0});
    }

    void tellsWhatASeatHasRead() {
        Visitors visitors({});
        visitors.call("a");
        visitors.room.ping(SeatId{0}, 42, visitors.now);
        visitors.now += Millis(30);
        visitors.settle();
        QCOMPARE(std::get<Confirmed>(visitors.log.back()).revision, 42);
    }

    void letsOnlySeatHoldersThroughALockedDoor() {
        Visitors visitors({.seats = 9});
        visitors.call("a");
        visitors.room.setEntrance(Entrance::Locked);
        QCOMPARE(visitors.farewell(visitors.call("b")), Reason::Locked);
        QCOMPARE(visitors.room.seatOf(visitors.call("a")), SeatId{0});
        visitors.room.setEntrance(Entrance::Closed);
        QCOMPARE(visitors.farewell(visitors.call("a")), Reason::MatchOver);
    }

    void refusesTheRemovedUntilReadmitted() {
        Visitors visitors({});
        const ConnectionId first = visitors.call("a");
        visitors.room.remove(SeatId{0});
        QCOMPARE(visitors.farewell(first), Reason::Removed);
        QCOMPARE(visitors.farewell(visitors.call("a")), Reason::Removed);
        visitors.room.readmit(SeatId{0});
        QCOMPARE(visitors.room.seatOf(visitors.call("a")), SeatId{0});
    }

    void movesANewTokenToAnOldSeat() {
        Visitors visitors({.seats = 2});
        const ConnectionId old = visitors.call("a");
        const ConnectionId fresh = visitors.call("b");
        visitors.room.move(SeatId{1}, SeatId{0});
        QCOMPARE(visitors.farewell(old), Reason::Replaced);
        QCOMPARE(visitors.room.seatOf(fresh), SeatId{0});
        QCOMPARE(visitors.farewell(visitors.call(Hello{.token = "a", .resume = true})), Reason::MatchOver);
    }

    void holdsSeatsFromAnEarlierRun() {
        Visitors visitors({.seats = 9});
        visitors.room.reserve(SeatId{4}, "a");
        QCOMPARE(visitors.room.seatOf(visitors.call("b")), SeatId{5});
        QCOMPARE(visitors.room.seatOf(visitors.call(Hello{.token = "a", .resume = true})), SeatId{4});
    }

    void staysConsistentWhateverHappens() {
        Random random(1);
        Visitors visitors({.seats = 6});
        const auto anySeat = [&] {
            std::vector<SeatId> present;
            for (ConnectionId id = 1; id <= visitors.last; ++id) {
                if (const auto seat = visitors.room.seatOf(id)) {
                    present.push_back(*seat);
                }
            }
            return present.empty() || random.chance(30) ? SeatId{random.below(50)} : random.pick(present);
        };
        const std::vector<std::function<void()>> actions{
            [&] { visitors.call(std::to_string(random.below(8))); },
            [&] { visitors.call(std::to_string(random.below(8))); },
            [&] { visitors.room.disconnected(visitors.last - random.below(5)); },
            [&] { visitors.room.remove(anySeat()); },
            [&] { visitors.room.readmit(anySeat()); },
            [&] { visitors.room.release(anySeat()); },
            [&] { visitors.room.move(anySeat(), anySeat()); },
            [&] { visitors.wait(Millis(random.below(900))); },
        };
        for (int step = 0; step < 2'000; ++step) {
            random.pick(actions)();
            visitors.settle();
            QVERIFY(visitors.room.isConsistent());
        }
    }
};

TRIADA_TEST(RoomTest)

} // namespace triada::room

#include "room_test.moc"
