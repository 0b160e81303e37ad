#include "core/arena/bots/bot.h"
#include "services/arena/lan/codec.h"
#include "services/arena/lan/lobby.h"
#include "services/net/sockets/tcp_link.h"
#include "tests/services/net/support/loopback.h"
#include "tests/services/net/support/proxy.h"
#include "tests/support/registry.h"

#include <QTest>

#include <algorithm>

namespace triada::arena::lan {

// A host and its guests on the real lobby, on loopback only.
struct Arena {
    explicit Arena(const QString& code = {})
        : host(std::move(lobby.host({"Ana", {RuleSet::Quick}, 7, 0, code}).value())) {}

    [[nodiscard]] QString address() const { return QString("127.0.0.1:%1").arg(*host->port()); }
    [[nodiscard]] int turns() const { return host->record()->turnCount(); }

    Session& join(JoinSetup setup) {
        if (setup.address.isEmpty()) {
            setup.address = address();
        }
        guests.push_back(std::move(lobby.join(setup).value()));
        testing::passTime(clock, Millis(100));
        return *guests.back();
    }

    void forEach(const std::function<void(Session&)>& act) {
        act(*host);
        for (const auto& guest : guests) {
            act(*guest);
        }
        testing::passTime(clock, Millis(100));
    }

    void start() {
        forEach([](Session& session) {
            for (const Seat& seat : session.view().seats) {
                session.request(Pick{seat.id, heroClasses[static_cast<int>(seat.id) % heroClasses.size()]});
            }
        });
        host->request(Start{});
        testing::passTime(clock, Millis(100));
    }

    testing::Loopback duel; // On the same clock and network.
    testing::FakeClock& clock = duel.clock;
    Lobby lobby{clock, duel.network};
    std::unique_ptr<Session> host;
    std::vector<std::unique_ptr<Session>> guests;
};

class ArenaLoopbackTest : public QObject {
    Q_OBJECT

    static bool hasSeat(const Session& session) { return std::ranges::any_of(session.view().seats, &Seat::yours); }

private slots:
    void playsAMatchOfTenWithALatecomerWatching() {
        Arena arena;
        for (int guest = 1; guest < maxPlayers; ++guest) {
            arena.join({"Beto"});
        }
        arena.start();
        arena.host->play({});
        const Session& late = arena.join({"Caro"});
        QVERIFY(!hasSeat(late));
        QCOMPARE(arena.host->view().watchers, std::vector<std::string>({"Caro"}));
        for (int tries = 0; tries < 200 && !arena.host->record()->match().over(); ++tries) {
            arena.forEach([](Session& session) {
                if (session.view().yourTurn) {
                    session.play(chooseTurn(session.record()->match(), BotLevel::Greedy, 1));
                }
            });
        }
        QVERIFY(arena.host->record()->match().over());
        for (const auto& guest : arena.guests) {
            QCOMPARE(guest->record(), arena.host->record());
        }
    }

    void thinksForAHardBotOffTheCallersThread() {
        Arena arena;
        arena.host->request(AddSeat{"Bot", BotLevel::Hard});
        const Session& guest = arena.join({"Beto"});
        arena.start();
        arena.host->play({});
        arena.clock.advance(botPause);
        QCOMPARE(arena.turns(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(guest.view().yourTurn, 60'000);
    }

    void standsInThroughACutAndGivesTheHeroBack() {
        for (const auto how : {testing::Proxy::Cut::Closing, testing::Proxy::Cut::Silent}) {
            Arena arena;
            testing::Proxy proxy(arena.clock, *arena.host->port(), Millis(5));
            const Session& guest = arena.join({"Beto", proxy.address()});
            arena.start();
            proxy.cut(how);
            testing::drainSockets(); // Before anything is sent: Wine can lose the notice of a reset.
            arena.host->play({});
            const Millis longestWait = how == testing::Proxy::Cut::Closing ? returnGrace + Millis(10) : Millis(4'000);
            QVERIFY(testing::passTimeUntil(arena.clock, [&] { return arena.turns() == 2; }, longestWait));
            arena.host->play({});
            testing::passTime(arena.clock, botPause);
            QCOMPARE(arena.turns(), 4);

            proxy.mend();
            QVERIFY(testing::passTimeUntil(arena.clock, [&] { return guest.record() == arena.host->record(); }));
            arena.host->play({});
            testing::passTime(arena.clock, Millis(5'000));
            QVERIFY(guest.view().yourTurn);
        }
    }

    void seatsAgainWhoeverWasCutOffWhenTheLobbyOpened() {
        for (const auto how : {testing::Proxy::Cut::Closing, testing::Proxy::Cut::Silent}) {
            Arena arena;
            testing::Proxy proxy(arena.clock, *arena.host->port(), Millis(5));
            const Session& guest = arena.join({"Beto", proxy.address()});
            arena.start();
            proxy.cut(how);
            testing::drainSockets();
            arena.host->resign(arena.host->view().seats.front().id);
            arena.host->request(Reopen{});
            testing::passTime(arena.clock, Millis(10'000));
            QCOMPARE(arena.host->view().seats.size(), 1U);

            proxy.mend();
            QVERIFY(testing::passTimeUntil(arena.clock, [&] { return guest.view().match == 2; }));
            QVERIFY(hasSeat(guest));
        }
    }

    void keepsOutWhoeverWasRemovedWhileCutOff() {
        Arena arena;
        testing::Proxy proxy(arena.clock, *arena.host->port(), Millis(5));
        const Session& guest = arena.join({"Beto", proxy.address()});
        arena.start();
        proxy.cut(testing::Proxy::Cut::Closing);
        testing::passTime(arena.clock, Millis(100));
        arena.host->request(RemoveSeat{arena.host->view().seats[1].id});
        proxy.mend();
        QVERIFY(testing::passTimeUntil(arena.clock, [&] { return guest.view().contact == Contact::Lost; }));
    }

    void givesAHeroBackAfterACrashOnlyForItsSecret() {
        Arena arena;
        testing::Proxy proxy(arena.clock, *arena.host->port(), {});
        arena.join({"Beto", proxy.address(), "", "secret"});
        arena.start();
        QVERIFY(!hasSeat(arena.join({"Beto", "", "", "secret"}))); // A second window, while the first plays.
        proxy.cut(testing::Proxy::Cut::Closing);
        testing::passTime(arena.clock, Millis(100));
        QVERIFY(!hasSeat(arena.join({"Beto", "", "", "another"})));
        QVERIFY(!hasSeat(arena.join({"Caro", "", "", "secret"})));
        QVERIFY(hasSeat(arena.join({"beto", "", "", "secret"})));
        QCOMPARE(arena.host->view().seats[1].presence, Presence::Present);
    }

    void resignsForWhoeverClosesTheGameOrIsRemoved() {
        Arena arena;
        const Session& removed = arena.join({"Beto"});
        arena.join({"Caro"});
        arena.start();
        arena.guests.pop_back();
        arena.host->request(RemoveSeat{arena.host->view().seats[1].id});
        testing::drainSockets();
        QCOMPARE(removed.view().contact, Contact::Removed);
        arena.host->play({});
        QCOMPARE(arena.host->record()->match().winner(), 0);
    }

    void leavesTheRecordWithTheGuestsWhenTheHostGoes() {
        Arena arena;
        testing::Proxy proxy(arena.clock, *arena.host->port(), {});
        const Session& told = arena.join({"Beto"});
        const Session& cutOff = arena.join({"Caro", proxy.address()});
        arena.start();
        arena.host->play({});
        testing::passTime(arena.clock, Millis(100));
        const auto record = arena.host->record();
        proxy.cut(testing::Proxy::Cut::Silent);
        arena.host.reset();
        testing::passTime(arena.clock, Millis(5'000));
        QCOMPARE(told.view().contact, Contact::HostLeft);
        QCOMPARE(cutOff.view().contact, Contact::Interrupted);
        testing::passTime(arena.clock, room::redialLimit);
        QCOMPARE(cutOff.view().contact, Contact::Lost);
        QCOMPARE(told.record(), record);
        QCOMPARE(cutOff.record(), record);
    }

    void showsAGuestTheEndOfAMatchThatArrivesWithTheNextLobby() {
        Arena arena;
        const Session& guest = arena.join({"Beto"});
        arena.start();
        std::optional<Record> lastShown;
        connect(&guest, &Session::changed, this, [&] { lastShown = guest.record() ? guest.record() : lastShown; });
        arena.host->resign(arena.host->view().seats.front().id);
        const std::optional<Record> finished = arena.host->record();
        arena.host->request(Reopen{});
        testing::passTime(arena.clock, Millis(100));
        QCOMPARE(guest.view().match, 2);
        QCOMPARE(lastShown, finished);
    }

    void isListedForArenasOnlyAlsoWhenUnderWay() {
        Arena arena("sol");
        const auto arenas = arena.lobby.browse();
        const auto duels = arena.duel.lobby.browse();
        testing::drainSockets();
        QCOMPARE(arenas->games(), std::vector<net::FoundGame>({{"Ana", "", arena.address(), true, true, false, 1}}));
        arena.join({"Beto", "", " SOL "});
        arena.start();
        testing::passTime(arena.clock, Millis(1'000));
        QCOMPARE(arenas->games(), std::vector<net::FoundGame>({{"Ana", "", arena.address(), true, true, true, 2}}));
        QVERIFY(duels->games().empty());
    }

    void saysWhyNobodyGotIn() {
        Arena arena("sol");
        QCOMPARE(arena.join({"Beto"}).failure().value().cause, net::Failure::Cause(room::Reason::CodeNeeded));
        QCOMPARE(arena.join({"Beto", "", "luna"}).failure().value().cause,
                 net::Failure::Cause(room::Reason::WrongCode));

        arena.duel.open();
        QVERIFY(arena.join({"Beto", arena.duel.hostAddress()}).failure().value().message.contains("is a trivia duel"));
        const auto duellist = arena.duel.join(arena.address());
        testing::drainSockets();
        QVERIFY(duellist->failure().value().message.contains("is an arena"));

        for (int guest = 1; guest < maxPlayers + mostWatchers; ++guest) {
            QVERIFY(!arena.join({"Beto", "", "sol"}).failure());
        }
        QCOMPARE(arena.join({"Beto", "", "sol"}).failure().value().cause, net::Failure::Cause(room::Reason::Full));
    }

    void dropsStrangersWithoutDisturbingTheMatch() {
        using enum room::Reason;
        Arena arena;
        arena.join({"Beto"});
        arena.start();
        arena.host->play({});
        const View before = arena.host->view();
        const std::vector<std::pair<QByteArray, room::Reason>> strangers{
            {"", Silent},
            {"GET / HTTP/1.1\r\n\r\n", TooLarge},
            {net::framed("[]"), Garbled},
            {net::framed(Protocol::encode(FromGuest(Play{1, 1}))), Garbled},
            {net::framed(Protocol::encode(FromGuest(room::Hello{"Caro", "", "0123456789abcdef"}))), Silent},
        };
        for (const auto& [bytes, reason] : strangers) {
            const auto link = net::TcpLink::dial({"127.0.0.1", *arena.host->port()});
            QByteArray last;
            connect(link.get(), &net::Link::received,
                    [&last](const net::Delivery& got) { last = got.messages.last(); });
            link->write(bytes);
            testing::passTime(arena.clock, Millis(4'100));
            QCOMPARE(last, Protocol::encode(FromHost(room::Bye{reason})));
            QCOMPARE(arena.host->view(), before);
        }
    }

    void keepsTheOthersThroughTheChangesOfRestlessGuests() {
        Arena arena;
        const Session& calm = arena.join({"Beto"});
        const std::array restless{&arena.join({"Caro"}), &arena.join({"Dani"})};
        for (int change = 0; change < 301; ++change) {
            for (int index = 0; index < 2; ++index) {
                restless[index]->request(Pick{SeatId{index + 2}, heroClasses[change % heroClasses.size()]});
                testing::drainSockets();
            }
        }
        testing::passTime(arena.clock, Millis(100));
        QCOMPARE(calm.view().contact, Contact::Connected);
        QCOMPARE(calm.view().seats.at(3).heroClass, HeroClass::Warrior);
    }
};

TRIADA_TEST(ArenaLoopbackTest)

} // namespace triada::arena::lan

#include "loopback_test.moc"
