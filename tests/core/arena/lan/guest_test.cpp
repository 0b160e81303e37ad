#include "core/arena/lan/guest.h"
#include "core/arena/lan/table.h"
#include "core/arena/record_file.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena::lan {

class ArenaGuestTest : public QObject {
    Q_OBJECT

    static constexpr room::SeatId beto{1};

    // Ana has passed, and it is Beto's turn.
    static Update wholeMatch(Seed seed = 7, const Turn& first = {}) {
        Table table({"Ana", {.turnClock = Millis(10'000)}, seed});
        table.arrive(beto, "Beto");
        table.request(std::nullopt, Pick{SeatId{0}}, {});
        table.request(beto, Pick{SeatId{1}}, {});
        table.request(std::nullopt, Start{}, {});
        table.request(std::nullopt, Play{1, 0, first}, {});
        return {table.viewFor(beto), writeRecord(*table.record()), 1, {}, Millis(3'000)};
    }

    static Guest inMatch() {
        Guest guest({"Beto"}, {});
        guest.receive(wholeMatch(), {});
        std::ignore = guest.flush();
        return guest;
    }

private slots:
    void worksOutItsTurnAndItsTime() {
        Guest guest = inMatch();
        QVERIFY(guest.view({}).yourTurn);
        QCOMPARE(guest.view(Millis(1'000)).timeLeft, Millis(6'000));
        guest.request(Play{1, 1, {{5, 5}}}, {});
        QVERIFY(guest.flush().empty());
        guest.request(Play{1, 1}, {});
        guest.request(Play{1, 1}, {});
        QCOMPARE(guest.flush(), std::vector<FromGuest>({Play{1, 1}}));
        QVERIFY(!guest.view({}).yourTurn);
        QCOMPARE(guest.record()->turnCount(), 1);
    }

    void repeatsAfterABreakWhatTheHostMayHaveMissed() {
        Guest guest = inMatch();
        guest.request(Play{1, 1}, {});
        guest.disconnected({});
        guest.request(Resign{1, SeatId{1}}, {});
        QCOMPARE(guest.view({}).contact, Contact::Interrupted);
        guest.advance(room::redialPause);
        QVERIFY(std::get<room::Hello>(guest.flush().back()).resume);
        guest.receive(wholeMatch(), room::redialPause);
        QCOMPARE(guest.flush(), std::vector<FromGuest>({Play{1, 1}, Resign{1, SeatId{1}}}));
    }

    void keepsItsRecordFromAHostThatBreaksTheRules() {
        const auto altered = [](const std::function<void(Update&)>& alter) {
            Update update = wholeMatch();
            alter(update);
            return update;
        };
        const std::vector<Update> wrong{
            {.first = 1, .commands = {Turn{{3, 3}}}},
            {.first = 2, .commands = {Turn{}}},
            {.first = 0, .commands = {Turn{}}},
            wholeMatch(8),
            wholeMatch(7, {{}, 1}),
            altered([](Update& update) { update.record->pop_back(), update.record->pop_back(); }),
            altered([](Update& update) { update.view.reset(); }),
            altered([](Update& update) { update.view->seats.pop_back(); }),
            altered([](Update& update) { update.view->seats[0].yours = true; }),
            altered([](Update& update) { update.view->started = false; }),
            altered([](Update& update) { update = {update.view, {}, 1}, ++update.view->match; }),
        };
        const auto before = inMatch().record();
        for (const Update& update : wrong) {
            Guest guest = inMatch();
            guest.receive(update, {});
            QCOMPARE(guest.flush(), std::vector<FromGuest>({room::Bye{room::Reason::Garbled}}));
            QCOMPARE(guest.view({}).contact, Contact::Lost);
            QCOMPARE(guest.record(), before);
        }
    }
};

TRIADA_TEST(ArenaGuestTest)

} // namespace triada::arena::lan

#include "guest_test.moc"
