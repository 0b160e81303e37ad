#include "services/net/wire/labels.h"
#include "tests/app/trivia/player_window.h"
#include "tests/support/registry.h"

#include <QLineEdit>
#include <QTcpServer>
#include <QTest>

namespace triada::testing {

class JoiningTest : public QObject {
    Q_OBJECT

    using Mode = trivia::StartOptions::Mode;

    static QString addressOf(const QTcpServer& server) { return QString("127.0.0.1:%1").arg(server.serverPort()); }

    static bool getsToPlay(Room& room, PlayerWindow& player) {
        return room.waitUntil([&] { return player.takesAnAnswer(); });
    }

    static QString failureOf(Room& room, PlayerWindow& guest) {
        const bool over = room.waitUntil([&] { return guest.find("cancelJoining") == nullptr; }, Millis(11'000));
        return over ? guest.text("joinStatus") : QString();
    }

    static bool findsAGame(Room& room, PlayerWindow& guest) {
        guest.openFromLauncher();
        guest.click("join");
        return room.waitUntil([&] { return guest.find("foundGame") != nullptr; });
    }

private slots:
    void joinsAListedGameWithOneClick() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room, "Beto");
        const QString address = ana.host();
        QVERIFY(findsAGame(room, beto));
        QCOMPARE(beto.find("foundGame")->accessibleName(), "Ana. Sayings · " + address);
        beto.click("foundGame");
        QVERIFY(getsToPlay(room, beto) && getsToPlay(room, ana));
    }

    void reachesAListedGameJustBeforeTheAddressWithTab() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room, "Beto");
        ana.host();
        QVERIFY(findsAGame(room, beto));
        beto.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(beto.window.focusWidget(), beto.find("foundGame"));
        beto.press(Qt::Key_Return);
        QVERIFY(getsToPlay(room, beto));
    }

    void asksForTheJoinCode() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room, "Beto");
        ana.host("Llama");
        QVERIFY(ana.screenText().contains("Join code: Llama"));
        QVERIFY(findsAGame(room, beto));
        beto.click("foundGame");
        QCOMPARE(beto.window.focusWidget(), beto.find("joinCode"));
        beto.type("joinCode", "alpaca");
        beto.press(Qt::Key_Return);
        QVERIFY(failureOf(room, beto).startsWith("That is not the join code."));
        beto.type("joinCode", "llama");
        beto.press(Qt::Key_Return);
        QVERIFY(getsToPlay(room, beto));
    }

    void cancellingTheWaitClosesTheGame() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room, "Beto");
        const QString address = ana.host();
        QVERIFY(findsAGame(room, beto));
        ana.click("cancelHosting");
        QVERIFY(ana.find("solo"));
        QVERIFY(room.waitUntil([&] { return beto.find("foundGame") == nullptr; }));

        beto.type("address", "  " + address + ' ');
        beto.press(Qt::Key_Return);
        const QString refusal = failureOf(room, beto);
        QVERIFY(refusal.startsWith("No game is open at " + address) && refusal.contains("firewall"));
        beto.click("back");
        QVERIFY(room.waitUntil([&] { return !room.clock.nextDeadline(); }, Millis(0))); // Nothing is searching.
        beto.click("join");
        QCOMPARE(beto.find<QLineEdit>("address")->text(), address);
    }

    void saysThatAPortIsInUseOrNoPort() {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        Room room;
        PlayerWindow ana(room);
        ana.start({.mode = Mode::Host, .nickname = "Ana", .port = squatter.serverPort()});
        QVERIFY(ana.text("hostProblem").startsWith(QString("Port %1 is already in use").arg(squatter.serverPort())));
        ana.type("port", "70000");
        ana.press(Qt::Key_Return);
        QVERIFY(ana.text("hostProblem").startsWith("A port is a number"));
        ana.type("port", "0");
        ana.press(Qt::Key_Return);
        QVERIFY(ana.text("bestAddress").startsWith("127.0.0.1:"));
    }

    void givesUpOnAHostThatNeverAnswersOrWhenCancelled() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        Room room;
        PlayerWindow beto(room, "Beto");
        beto.join(addressOf(silent));
        QVERIFY(beto.text("joinStatus").startsWith("Connecting to"));
        beto.press(Qt::Key_Escape);
        QVERIFY(!beto.find("joinStatus"));
        beto.click("connect");
        QVERIFY(failureOf(room, beto).startsWith("There is no answer from"));
    }

    void neitherTriesNorRemembersAnUnreadableAddress() {
        Room room;
        PlayerWindow beto(room, "Beto");
        beto.join("127.0.0.1:99999");
        QVERIFY(!beto.find("cancelJoining") && !beto.text("joinStatus").isEmpty());
        beto.click("back");
        beto.click("join");
        QCOMPARE(beto.find<QLineEdit>("address")->text(), "");
    }

    void turnsAwayAThirdPlayer() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room, "Beto");
        PlayerWindow caro(room, "Caro");
        const QString address = ana.host();
        beto.join(address);
        QVERIFY(getsToPlay(room, beto));
        caro.join(address);
        QCOMPARE(failureOf(room, caro), "That game already has two players.");
        QVERIFY(ana.takesAnAnswer() && beto.takesAnAnswer());
    }

    void joinsFromTheCommandLineWithNoBank() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room);
        QVERIFY(QFile::remove(beto.shippedBank()));
        ana.start({.mode = Mode::Host, .nickname = "Ana"});
        beto.start({.mode = Mode::Join, .nickname = "Beto", .address = ana.text("bestAddress")});
        QVERIFY(getsToPlay(room, beto));
        QCOMPARE(ana.text("otherScore"), "Beto: 0 points");
        QVERIFY(!beto.exitStatus);
    }

    void waitsForAnotherIfTheGuestLeavesBeforeTheStart() {
        Room room;
        PlayerWindow ana(room);
        PlayerWindow beto(room, "Beto");
        PlayerWindow caro(room, "Caro");
        const QString address = ana.host();
        beto.join(address);
        QVERIFY(room.waitUntil([&] { return ana.text("intermission") == "Ana against Beto"; }));
        beto.window.clear();
        QVERIFY(room.waitUntil([&] { return ana.text("intermission") == "Waiting for a rival…"; }));
        QVERIFY(!ana.find("otherScore"));
        caro.join(address);
        QVERIFY(getsToPlay(room, ana));
        QCOMPARE(ana.text("otherScore"), "Caro: 0 points");
    }

    void fitsTheSmallestWindowInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            Room room;
            PlayerWindow ana(room, QString(Nickname::longest, 'W'));
            PlayerWindow beto(room, "Beto");
            ana.openFromLauncher();
            ana.click("host");
            QCOMPARE(ana.flaws(), QStringList());
            const QString address = ana.host(QString(net::longestJoinCode, 'W'));
            QCOMPARE(ana.flaws(), QStringList());
            QVERIFY(findsAGame(room, beto));
            beto.type("address", address);
            beto.click("connect");
            QVERIFY(!failureOf(room, beto).isEmpty());
            QCOMPARE(beto.flaws(), QStringList());
        }
    }
};

TRIADA_TEST(JoiningTest)

} // namespace triada::testing

#include "joining_test.moc"
