#include "tests/support/registry.h"
#include "tests/ui/arena/lan_stage.h"

#include <QTcpServer>

namespace triada::arena::examples {

class ArenaLobbyTest : public QObject {
    Q_OBJECT

private slots:
    void aListedGameIsJoinedWithOneClick() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "<b>Beto</b>");
        const QString address = ana.host();
        beto.click("join");
        QVERIFY(lan.waitUntil([&] { return beto.find("foundGame") != nullptr; }));
        QCOMPARE(beto.find("foundGame")->accessibleName(), "Ana. 1 player · " + address);
        beto.click("foundGame");
        QVERIFY(lan.waitUntil([&] { return beto.isInLobby(); }));
        QCOMPARE(ana.seat(1), "<b>Beto</b>. Choosing… · Guest");
        QCOMPARE(beto.seat(1), "<b>Beto</b>. Choosing… · You");
        QVERIFY(beto.find("start") == nullptr);
    }

    void asksForTheJoinCode() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "Beto");
        QVERIFY(!beto.join(ana.host("Llama")));
        QVERIFY(beto.noticeText("joinStatus").startsWith("That game needs a join code."));
        beto.type("joinCode", "llama");
        beto.press(Qt::Key_Return);
        QVERIFY(lan.waitUntil([&] { return beto.isInLobby(); }));
    }

    void saysWhyAPortCannotBeHad() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        hostGame(ana.lanContext, taken.serverPort(), true);
        QVERIFY(ana.noticeText("hostProblem").contains(QString::number(taken.serverPort())));
    }

    void theMatchWaitsForEveryClassAndKeepsAHiddenOneSecret() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "Beto");
        QVERIFY(beto.join(ana.host()));
        ana.act("chooseA");
        QCOMPARE(beto.seat(0), "Ana. Archer · Host");
        QCOMPARE(ana.label("lobbyStatus"), "Still to choose a class: Beto.");
        QVERIFY(!ana.find("start")->isEnabled());
        beto.click("hideClass");
        beto.act("chooseM");
        QCOMPARE(beto.seat(1), "Beto. Mage · You");
        QCOMPARE(ana.seat(1), "Beto. Hidden class · Guest");
        ana.act("start");
        QCOMPARE(ana.record().player(1).heroClass, mage);
        QVERIFY(beto.record() == ana.record());
    }

    void theHostSetsTheRulesTheClockAndTheSeats() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "Beto");
        QVERIFY(beto.join(ana.host()));
        ana.click("ruleSet2");
        ana.find<QComboBox>("turnClock")->setCurrentText("30 seconds a turn");
        ana.act("chooseG");
        beto.act("chooseG");
        QVERIFY(beto.shows("Rules: Quick"));
        QVERIFY(beto.shows("30 seconds a turn"));
        ana.click("addBot");
        ana.click("removeSeat");
        ana.click("addBot");
        ana.find<QComboBox>("botLevel")->setCurrentText("Hard bot");
        ana.type("newcomer", "Caro");
        ana.press(Qt::Key_Return);
        ana.click("hideClass");
        ana.press(Qt::Key_M);
        QCOMPARE(ana.seat(3), "Caro. Hidden class · At this computer"); // Ana is looking at the same screen.
        QVERIFY(!ana.find<QPushButton>("chooseM")->isChecked());
        ana.act("start");
        const Setup& setup = beto.record().setup();
        QCOMPARE(setup.rules, Rules::quick());
        QCOMPARE(setup.players.size(), 4U);
        QCOMPARE(setup.players[2].bot, BotLevel::Hard);
        QCOMPARE(setup.players[3].heroClass, mage);
    }

    void aGuestLearnsOfBeingRemovedOrOfTheGameClosing() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "Beto");
        Computer caro(lan, "Caro");
        const QString address = ana.host();
        QVERIFY(beto.join(address));
        QVERIFY(caro.join(address));
        ana.click("seat1");
        ana.act("removeSeat");
        QCOMPARE(beto.noticeText("contact"), "The host has removed you from the game.");
        QCOMPARE(caro.seat(1), "Caro. Choosing… · You");
        ana.click("back");
        ana.act("confirmLeave");
        QCOMPARE(caro.noticeText("contact"), "The host has closed the game.");
    }

    void theEleventhWatchesUntilASeatComesFree() {
        LocalNetwork lan;
        Computer ana(lan, "Ana");
        Computer beto(lan, "Beto");
        const QString address = ana.host();
        for (int bot = 1; bot < maxPlayers; ++bot) {
            ana.click("addBot");
        }
        QVERIFY(!ana.find("addBot")->isEnabled());
        QVERIFY(beto.join(address));
        QVERIFY(beto.label("lobbyStatus").startsWith("Every seat is taken."));
        ana.click("seat4");
        ana.act("removeSeat");
        QCOMPARE(beto.seat(9), "Beto. Choosing… · You");
    }

    void fitsTheSmallestWindow() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const testing::InLanguage speaking(language);
            LocalNetwork lan;
            Computer ana(lan, QString(maxNameLength, 'W'));
            Computer beto(lan, "Beto");
            QCOMPARE(ana.flaws(), QStringList());
            for (const char* way : {"host", "join"}) {
                ana.click(way);
                QCOMPARE(ana.flaws(), QStringList());
                ana.click("back");
            }
            QVERIFY(beto.join(ana.host()));
            ana.click("ruleSet2");
            ana.act("addBot");
            QCOMPARE(ana.flaws(), QStringList());
            QCOMPARE(beto.flaws(), QStringList());
            QVERIFY(ana.showsWhole("start"));
        }
    }
};

TRIADA_TEST(ArenaLobbyTest)

} // namespace triada::arena::examples

#include "lobby_test.moc"
