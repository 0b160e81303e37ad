#include "core/arena/lan/table.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena::lan {

class TableTest : public QObject {
    Q_OBJECT

    static constexpr Computer host{};
    static constexpr room::SeatId beto{1};
    static constexpr room::SeatId caro{2};
    static constexpr room::SeatId dani{3};

    static Seat seat(const Table& table, int index, Computer seenBy = host) {
        return table.viewFor(seenBy).seats.at(index);
    }

    // Ana at the host, then Beto and Caro.
    static Table lobby(const Options& options = {}) {
        Table table({"Ana", options, 7});
        table.arrive(beto, "Beto");
        table.arrive(caro, "Caro");
        for (int index = 0; const Computer owner : {host, Computer(beto), Computer(caro)}) {
            table.request(owner, Pick{seat(table, index++).id, HeroClass::Mage}, {});
        }
        return table;
    }

    static Table started(const Options& options = {}) {
        Table table = lobby(options);
        table.request(host, Start{}, {});
        return table;
    }

    static void pass(Table& table, Computer from, Millis now = {}) {
        table.request(from, Play{table.matchNumber(), table.record()->turnCount(), {}}, now);
    }

private slots:
    void startsOnlyWithTwoSeatsThatHavePicked() {
        Table table({"Ana", {RuleSet::Quick}});
        table.request(host, Pick{seat(table, 0).id}, {});
        table.request(host, Start{}, {});
        QVERIFY(!table.record());
        table.arrive(beto, "Beto");
        table.request(host, Start{}, {});
        QVERIFY(!table.record());
        table.request(beto, Pick{seat(table, 1).id, HeroClass::Archer}, {});
        table.request(host, Start{}, {});
        QCOMPARE(table.record().value().player(1).heroClass, HeroClass::Archer);
        QCOMPARE(table.record()->setup().rules, Rules::quick());
    }

    void showsAHiddenClassOnlyToItsOwnerUntilTheStart() {
        Table table = lobby();
        table.request(beto, Pick{seat(table, 1).id, HeroClass::Archer, true}, {});
        QCOMPARE(seat(table, 1, beto).heroClass, HeroClass::Archer);
        for (const Computer other : {host, Computer(caro)}) {
            QVERIFY(!seat(table, 1, other).heroClass);
            QVERIFY(seat(table, 1, other).picked);
        }
        table.request(host, Start{}, {});
        QCOMPARE(seat(table, 1, caro).heroClass, HeroClass::Archer);
    }

    void letsNobodyArrangeWhatIsNotTheirs() {
        Table table = lobby();
        const View before = table.viewFor(host);
        const SeatId caros = seat(table, 2).id;
        for (const Request& request :
             std::vector<Request>{Pick{caros}, SetOptions{{RuleSet::Siege}}, AddSeat{"Bot", BotLevel::Easy},
                                  RemoveSeat{caros}, Start{}}) {
            table.request(beto, request, {});
        }
        for (const Request& request : std::vector<Request>{Pick{caros}, SetLevel{caros}}) {
            table.request(host, request, {});
        }
        QCOMPARE(table.viewFor(host), before);
    }

    void letsTheHostArrangeItsOwnSeats() {
        Table table({"Ana"});
        table.request(host, AddSeat{"Bot", BotLevel::Easy, HeroClass::Mage}, {});
        table.request(host, SetLevel{seat(table, 1).id, BotLevel::Hard}, {});
        table.request(host, RemoveSeat{seat(table, 0).id}, {});
        table.request(host, SetOptions{{.turnClock = Millis(1)}}, {});
        QCOMPARE(seat(table, 0).name, "Bot");
        QCOMPARE(seat(table, 0).bot, BotLevel::Hard);
        QCOMPARE(table.viewFor(host).options.turnClock, shortestTurnClock);
    }

    void tellsNamesakesApart() {
        const std::string longest = QString("ñ").repeated(maxNameLength).toStdString();
        Table table({"Ana"});
        table.arrive(beto, "ANÁ");
        table.arrive(caro, longest);
        table.arrive(dani, longest);
        QCOMPARE(seat(table, 1).name, "ANÁ (2)");
        QCOMPARE(seat(table, 3).name, QString("ñ").repeated(maxNameLength - 4).toStdString() + " (2)");
    }

    void seatsTenAndLetsTwentyWatch() {
        Table table({"Ana"});
        for (int guest = 1; guest <= 30; ++guest) {
            table.arrive(room::SeatId{guest}, "G" + std::to_string(guest));
        }
        QCOMPARE(std::ssize(table.viewFor(host).seats), maxPlayers);
        QCOMPARE(std::ssize(table.viewFor(host).watchers), mostWatchers);
        QVERIFY(!table.seating().holds(room::SeatId{30}));
        table.drop(beto, {});
        QCOMPARE(seat(table, 9).name, "G10");
    }

    void takesOnlyALegalTurnFromTheHerosOwner() {
        Table table = started();
        table.arrive(dani, "Dani");
        pass(table, host);
        for (const Computer other : {host, Computer(caro), Computer(dani)}) {
            pass(table, other);
            table.request(other, Resign{1, seat(table, 1).id}, {});
        }
        for (const Play& play : {Play{2, 1}, Play{1, 0}, Play{1, 2}, Play{1, 1, {{3, 3}}}, Play{1, 1, {{}, -1}}}) {
            table.request(beto, play, {});
        }
        QCOMPARE(table.record()->turnCount(), 1);
        pass(table, beto);
        QCOMPARE(table.record()->turnCount(), 2);
    }

    void takesAResignationOnThatSeatsTurn() {
        Table table = started();
        table.request(caro, Resign{1, seat(table, 2).id}, {});
        table.leave(beto, {});
        QVERIFY(seat(table, 2).resigning);
        QCOMPARE(table.record()->turnCount(), 0);
        pass(table, host);
        QCOMPARE(table.record()->commands(), std::vector<Command>({Turn{}, Resignation{}, Resignation{}}));
        QCOMPARE(table.record()->match().winner(), 0);
        QVERIFY(!seat(table, 2).resigning);
    }

    void standsInForWhoeverIsAwayUntilTheyReturn() {
        Table table = started();
        pass(table, host);
        QVERIFY(!table.nextDeadline());
        table.drop(beto, Millis(100));
        QCOMPARE(table.nextDeadline(), Millis(100) + returnGrace);
        table.advance(Millis(2'000));
        table.playBot(table.dueBotTurn().value(), {}, Millis(2'000));
        QVERIFY(!seat(table, 1).timedOut);

        pass(table, caro, Millis(3'000));
        pass(table, host, Millis(3'000));
        QCOMPARE(table.nextDeadline(), Millis(3'000) + botPause);
        table.advance(Millis(4'000));
        const BotTurn overtaken = table.dueBotTurn().value();
        table.arrive(beto, "Beto");
        table.playBot(overtaken, {}, Millis(4'000));
        QCOMPARE(table.record()->turnCount(), 4);
        QVERIFY(!table.nextDeadline());
    }

    void playsTheTurnOfWhoeverRunsOutOfTime() {
        Table table = started({.turnClock = Millis(10'000)});
        table.advance(Millis(10'000));
        QVERIFY(!table.dueBotTurn());
        table.advance(Millis(10'000) + clockGrace);
        table.playBot(table.dueBotTurn().value(), {}, Millis(11'000));
        QVERIFY(seat(table, 0).timedOut);
        QCOMPARE(table.nextDeadline(), Millis(21'000) + clockGrace);
    }

    void reopensAfterTheEndAndSeatsTheWatchers() {
        Table table = started();
        table.arrive(dani, "Dani");
        table.request(host, Reopen{}, {});
        QVERIFY(table.record());
        table.request(host, RemoveSeat{seat(table, 1).id}, {});
        table.request(host, Resign{1, seat(table, 0).id}, {});
        table.request(host, Reopen{}, {});
        QCOMPARE(table.matchNumber(), 2);
        QCOMPARE(seat(table, 1).name, "Caro");
        QVERIFY(!seat(table, 1).picked);
        QCOMPARE(seat(table, 2).name, "Dani");
    }

    void endsAMatchThatWouldOutgrowAMessage() {
        Table table = started();
        for (int turn = 0; turn < mostTurns; ++turn) {
            pass(table, std::array{host, Computer(beto), Computer(caro)}[turn % 3]);
        }
        QVERIFY(table.record()->match().over());
    }

    void handsTheOthersToBotsForPlayingOn() {
        Table table = started();
        pass(table, host);
        const Record alone = againstBots(*table.record(), table.viewFor(beto));
        QCOMPARE(alone.match(), table.record()->match());
        QVERIFY(alone.player(0).bot);
        QVERIFY(!alone.player(1).bot);
        QVERIFY(alone.player(2).bot);
    }
};

TRIADA_TEST(TableTest)

} // namespace triada::arena::lan

#include "table_test.moc"
