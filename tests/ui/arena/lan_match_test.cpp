#include "core/arena/bots/bot.h"
#include "services/arena/match_files.h"
#include "tests/services/net/support/proxy.h"
#include "tests/support/registry.h"
#include "tests/ui/arena/lan_stage.h"

#include <QMenu>

#include <deque>

namespace triada::arena::examples {

// Ana hosts, and Beto reaches her through a cable that can be cut.
struct LanTrio {
    [[nodiscard]] bool begin(const QString& turnClock = {}) {
        if (!beto.join(cable.address()) || !caro.join(address)) {
            return false;
        }
        ana.click("ruleSet2");
        ana.find<QComboBox>("turnClock")->setCurrentText(turnClock);
        for (Computer* computer : all) {
            computer->act("chooseA");
        }
        ana.act("start");
        return beto.isInMatch();
    }

    [[nodiscard]] bool turnComesTo(Computer& computer, Millis patience = Millis(10'000)) {
        return lan.waitUntil([&] { return computer.isToPlay(); }, patience);
    }

    LocalNetwork lan;
    Computer ana{lan, "Ana"};
    Computer beto{lan, "Beto"};
    Computer caro{lan, "Caro"};
    std::array<Computer*, 3> all{&ana, &beto, &caro};
    QString address = ana.host();
    testing::Proxy cable{lan.clock, address.section(':', -1).toUShort(), Millis(0)};
};

class LanMatchTest : public QObject {
    Q_OBJECT

    using Ending = GameResult::Ending;

    static std::vector<Ending> endingsOf(Computer& computer, const QString& nickname) {
        std::vector<Ending> endings;
        for (const GameResult& result : computer.store.results(nickname)) {
            endings.push_back(result.ending);
        }
        return endings;
    }

private slots:
    void onlyTheOwnerOfAHeroPlaysIt() {
        LanTrio trio;
        QVERIFY(trio.begin());
        QCOMPARE(trio.beto.window.currentPage()->title(), "Arena · You are 1A Beto");
        QCOMPARE(trio.beto.label("advice"), "Waiting for Ana…");
        QVERIFY(!trio.beto.isToPlay());
        trio.ana.act("endTurn");
        QCOMPARE(trio.beto.window.currentPage()->title(), "Your turn, Beto!");
        const Match match = trio.beto.record().match();
        const Cell cell = *(match.destinations(match.current()) - match.occupied()).begin();
        for (Computer* computer : {&trio.caro, &trio.beto}) {
            QCOMPARE(trio.ana.record().turnCount(), 1);
            computer->clickCell(cell);
            computer->clickCell(cell);
            testing::passTime(trio.lan.clock, Millis(100));
        }
        QCOMPARE(trio.caro.record().match().fighter(1).cell, cell);
        QVERIFY(trio.caro.isToPlay());
    }

    void aWholeMatchIsStoredOnEachComputerAndPlayedAgain() {
        LanTrio trio;
        trio.beto.store.keepUnfinished(Game::Arena, "another match");
        QVERIFY(trio.begin());
        while (!trio.ana.record().match().over()) {
            Computer& next = *trio.all[trio.ana.record().match().current().id];
            QVERIFY(next.isToPlay());
            next.act("endTurn"); // The storm does the rest.
        }
        const Record record = trio.ana.record();
        for (PlayerId id = 0; Computer * computer : trio.all) {
            QVERIFY(computer->record() == record);
            QCOMPARE(computer->store.nicknames(), QStringList{computer->preferences.nickname()});
            QCOMPARE(endingsOf(*computer, computer->preferences.nickname()),
                     std::vector{record.match().winner() == id++ ? Ending::Won : Ending::Lost});
        }
        QCOMPARE(trio.beto.store.results("Beto").front().variant, "quick");
        QCOMPARE(trio.beto.store.unfinished(Game::Arena), QByteArray("another match"));

        QVERIFY(!trio.beto.find("again")->isEnabled());
        trio.ana.act("again");
        QVERIFY(trio.beto.record() == record); // Nobody is hurried away from the ending.
        trio.beto.click("again");
        trio.caro.click("replay");
        trio.ana.act("chooseG");
        trio.beto.act("chooseM");
        trio.ana.click("seat2");
        trio.ana.act("removeSeat");
        trio.ana.act("start");
        QCOMPARE(trio.beto.record().turnCount(), 0);
        QCOMPARE(trio.beto.record().player(1).heroClass, mage);
        trio.caro.click("back");
        QVERIFY(trio.caro.record() == record);
        QCOMPARE(trio.beto.store.results("Beto").size(), 1U);
    }

    void tenWindowsPlayAMatchToItsEndAndHoldOneRecord() {
        LocalNetwork lan;
        std::deque<Computer> computers;
        Computer& host = computers.emplace_back(lan, "Host");
        const QString address = host.host();
        for (int guest = 1; guest < maxPlayers; ++guest) {
            QVERIFY(computers.emplace_back(lan, QString("Guest %1").arg(guest)).join(address));
        }
        host.click("ruleSet2");
        for (int seat = 0; Computer & computer : computers) {
            computer.preferences.setReducedMotion(true);
            computer.act(QString("choose%1").arg("GMA"[seat++ % 3]));
        }
        host.act("start");
        while (!host.record().match().over()) {
            const Match match = host.record().match();
            const int before = host.record().turnCount();
            const Turn turn = chooseTurn(match, BotLevel::Greedy, before);
            const Cell cell = match.current().cell + turn.step;
            Computer& next = computers[match.current().id];
            next.clickCell(cell);
            next.clickCell(turn.target ? match.fighter(*turn.target).cell : cell);
            QVERIFY(lan.waitUntil([&] {
                return std::ranges::all_of(computers,
                                           [before](Computer& one) { return one.record().turnCount() > before; });
            }));
            QVERIFY(host.record().commands().back() == Command(turn));
        }
        for (Computer& computer : computers) {
            QVERIFY(computer.record() == host.record());
        }
    }

    void aResignationOrALeavingIsTakenOnThatSeatsTurn() {
        LanTrio trio;
        QVERIFY(trio.begin());
        trio.beto.resign();
        QVERIFY(trio.ana.shows("resigns"));
        QVERIFY(!trio.beto.find("resign")->isEnabled());
        trio.caro.click("back");
        trio.caro.act("confirmLeave");
        QCOMPARE(endingsOf(trio.caro, "Caro"), std::vector{Ending::GaveUp});
        QCOMPARE(trio.ana.record().turnCount(), 0);
        trio.ana.act("endTurn");
        QCOMPARE(trio.beto.record().match().winner(), 0);
        QCOMPARE(trio.beto.board().scene().banner, "You won, Ana!");
        QCOMPARE(trio.beto.label("heading"), "You lost, Beto");
        QCOMPARE(trio.ana.label("heading"), "You won, Ana!");
        QCOMPARE(endingsOf(trio.beto, "Beto"), std::vector{Ending::GaveUp});
        QCOMPARE(endingsOf(trio.ana, "Ana"), std::vector{Ending::Won});
    }

    void peopleWhoShareTheHostSayWhichOfThemResigns() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        ana.host();
        ana.click("chooseG");
        ana.type("newcomer", "Beto");
        ana.click("addPerson");
        ana.click("chooseM");
        ana.click("start");
        ana.click("resign");
        auto* menu = ana.window.findChild<QMenu*>();
        QTest::keyClick(menu, Qt::Key_Up);
        QTest::keyClick(menu, Qt::Key_Return);
        ana.click("confirmResign");
        ana.click("endTurn");
        QCOMPARE(endingsOf(ana, "Ana"), std::vector{Ending::Won});
        QCOMPARE(endingsOf(ana, "Beto"), std::vector{Ending::GaveUp});
    }

    void theHostRemovesSomeoneWhoHoldsTheMatchUp() {
        LanTrio trio;
        QVERIFY(trio.begin());
        trio.ana.act("endTurn");
        trio.ana.click("removePlayer");
        trio.ana.act("confirmRemove");
        QVERIFY(trio.caro.isToPlay());
        QCOMPARE(trio.beto.noticeText("contact"), "The host has removed you from the game.");
    }

    void theClockCountsDownAndABotPlaysWhenItRunsOut() {
        LanTrio trio;
        QVERIFY(trio.begin("10 seconds a turn"));
        QCOMPARE(trio.caro.label("countdown"), "10 seconds left");
        testing::passTime(trio.lan.clock, Millis(7'000));
        QCOMPARE(trio.caro.label("countdown"), "3 seconds left");
        QVERIFY(trio.turnComesTo(trio.beto));
        QCOMPARE(trio.ana.label("news"), "Time ran out, and a bot played your last turn.");
    }

    void aBotPlaysForWhoeverDropsUntilTheyReturn() {
        LanTrio trio;
        QVERIFY(trio.begin());
        trio.cable.cut(testing::Proxy::Cut::Closing);
        trio.ana.act("endTurn");
        QVERIFY(trio.turnComesTo(trio.caro));
        QCOMPARE(trio.caro.label("news"), "Away, and played by a bot: Beto.");
        QCOMPARE(trio.beto.noticeText("contact"), "The connection is lost. Calling the host again…");
        QVERIFY(trio.beto.find("countdown") != nullptr);
        trio.caro.act("endTurn");
        trio.cable.mend();
        QVERIFY(trio.lan.waitUntil([&] { return trio.beto.record() == trio.ana.record(); }));
        QVERIFY(trio.caro.find("news") == nullptr);
        trio.ana.act("endTurn");
        QVERIFY(trio.beto.isToPlay());
    }

    void aLatecomerWatchesAndHasASeatInTheNextMatch() {
        LanTrio trio;
        QVERIFY(trio.begin());
        trio.ana.act("endTurn");
        Computer dani(trio.lan, "Dani");
        QVERIFY(dani.join(trio.address));
        QCOMPARE(dani.window.currentPage()->title(), "Arena · You are watching");
        QCOMPARE(trio.ana.label("news"), "Watching: Dani.");
        QVERIFY(dani.find("resign") == nullptr);
        trio.beto.resign();
        trio.caro.resign();
        QVERIFY(dani.record() == trio.ana.record());
        QCOMPARE(dani.label("heading"), "You won, Ana!");
        QCOMPARE(dani.store.nicknames(), QStringList());
        trio.ana.act("again");
        dani.click("again");
        QCOMPARE(dani.seat(3), "Dani. Choosing… · You");
    }

    void aMatchThatStartsFetchesAWatcherFromTheLastOnesReplay() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "Beto");
        const QString address = ana.host();
        for (int bot = 1; bot < maxPlayers; ++bot) {
            ana.click("addBot");
        }
        ana.click("chooseG");
        ana.click("start");
        QVERIFY(beto.join(address));
        ana.resign();
        beto.click("replay");
        ana.act("again");
        ana.click("chooseM");
        ana.act("start");
        QVERIFY(beto.isInMatch());
        QCOMPARE(beto.record().player(0).heroClass, mage);
        beto.click("back");
        QVERIFY(beto.find("play") != nullptr);
    }

    void whenTheHostVanishesTheMatchIsSavedOrPlayedOn() {
        LanTrio trio;
        QVERIFY(trio.begin());
        trio.ana.act("endTurn");
        const Record record = trio.ana.record();
        trio.cable.cut(testing::Proxy::Cut::Silent);
        QVERIFY(trio.lan.waitUntil([&] { return trio.beto.noticeText("contact") == "The host no longer answers."; },
                                   Millis(180'000)));
        const QString path = trio.beto.folder.filePath("cut.arena");
        trio.beto.click("saveMatch");
        trio.beto.pickFile(path);
        QVERIFY(MatchFiles::load(path).value() == record);

        trio.beto.click("playOn");
        QVERIFY(trio.beto.record().commands() == record.commands());
        trio.beto.click("endTurn");
        QVERIFY(trio.lan.waitUntil([&] { return trio.beto.record().turnCount() == 4; }));
        QVERIFY(hasUnfinishedMatchOfPeople(trio.beto.store));
        QCOMPARE(endingsOf(trio.beto, "Beto"), std::vector<Ending>());
    }

    void aGuestMayPlayOnWhileStillCallingTheHost() {
        LanTrio trio;
        QVERIFY(trio.begin());
        trio.cable.cut(testing::Proxy::Cut::Closing);
        QVERIFY(trio.lan.waitUntil([&] { return trio.beto.find("playOn") != nullptr; }, Millis(1'000)));
        trio.beto.click("playOn");
        trio.cable.mend();
        testing::passTime(trio.lan.clock, Millis(5'000));
        trio.beto.click("confirmPlayOn"); // Too late: the host is back.
        QVERIFY(!trio.beto.record().player(0).bot);

        trio.cable.cut(testing::Proxy::Cut::Closing);
        QVERIFY(trio.lan.waitUntil([&] { return trio.beto.find("playOn") != nullptr; }, Millis(1'000)));
        trio.beto.click("playOn");
        trio.beto.act("confirmPlayOn");
        QVERIFY(trio.beto.record().player(0).bot);
        QCOMPARE(endingsOf(trio.beto, "Beto"), std::vector<Ending>());
    }

    void closingTheHostsWindowAsksFirst() {
        LanTrio trio;
        QVERIFY(trio.begin());
        QVERIFY(!trio.ana.window.close());
        trio.ana.click("confirmLeave");
        QVERIFY(!trio.ana.window.isVisible());
        trio.ana.window.clear();
        QVERIFY(trio.lan.waitUntil([&] { return trio.caro.find("playOn") != nullptr; }));
        QCOMPARE(trio.caro.noticeText("contact"), "The host has closed the game.");
    }

    void fitsTheSmallestWindow() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const testing::InLanguage speaking(language);
            LanTrio trio;
            Computer dani(trio.lan, QString(maxNameLength, 'W'));
            for (int bot = 3; bot < maxPlayers; ++bot) {
                trio.ana.click("addBot");
            }
            trio.ana.click("seat0");
            trio.ana.find<QComboBox>("turnClock")->setCurrentIndex(5);
            QVERIFY(trio.begin());
            QVERIFY(dani.join(trio.address));
            trio.cable.cut(testing::Proxy::Cut::Closing);
            testing::passTime(trio.lan.clock, Millis(100));
            for (Computer* computer : {&trio.ana, &trio.beto, &trio.caro, &dani}) {
                QCOMPARE(computer->flaws().join('\n'), QString());
            }
            trio.ana.click("back");
            trio.ana.act("confirmLeave");
            QCOMPARE(trio.caro.flaws(), QStringList());
        }
    }
};

TRIADA_TEST(LanMatchTest)

} // namespace triada::arena::examples

#include "lan_match_test.moc"
