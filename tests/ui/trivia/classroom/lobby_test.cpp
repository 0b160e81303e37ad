#include "tests/support/registry.h"
#include "tests/ui/trivia/classroom/class_stage.h"
#include "ui/trivia/classroom/live/lobby_scene.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTcpSocket>
#include <QTest>

namespace triada::testing {

class ClassLobbyTest : public QObject {
    Q_OBJECT

    static bool isListening(quint16 port) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        return socket.waitForConnected(2'000);
    }

private slots:
    void showsAQrCodeThatHoldsTheAddress() {
        if (QStandardPaths::findExecutable("zbarimg").isEmpty()) {
            QSKIP("zbarimg is not installed.");
        }
        ClassStage teacher;
        const QString address = QString("127.0.0.1:%1").arg(teacher.room->details().port);
        QCOMPARE(teacher.text("classAddress"), address);
        const QString picture = teacher.folder.filePath("lobby.png");
        QVERIFY(teacher.window.grab().save(picture));
        QProcess reader;
        reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", picture});
        QVERIFY(reader.waitForFinished());
        QCOMPARE(QString(reader.readAllStandardOutput()).trimmed(), "http://" + address + "/");
    }

    void greetsPupilsAsTheyArrive() {
        ClassStage teacher;
        teacher.goOn();
        QVERIFY(teacher.noticeText("classNotice").startsWith("Nobody has joined"));
        teacher.join({"Ana", "<b>%1</b>"});
        QCOMPARE(teacher.cells("pupilBoard"), (QStringList{"Ana", "<b>%1</b>"}));
        QCOMPARE(teacher.text("pupilCount"), "2 pupils");
        QCOMPARE(teacher.noticeText("classNotice"), "");
        QCOMPARE(teacher.sounds.played, std::vector{Sound::Join});
    }

    void explainsTheNetworkUntilSomeoneComes() {
        ClassStage teacher;
        teacher.wait(trivia::LobbyScene::patience / 2);
        QVERIFY(!teacher.find("connectionAdvice"));
        teacher.wait(trivia::LobbyScene::patience);
        QVERIFY(teacher.find("connectionAdvice"));
        for (const char* cause : {"firewall", "public networks", "devices apart", "no internet", "hotspot"}) {
            QVERIFY2(teacher.screenText().contains(cause), cause);
        }
        teacher.join({"Ana"});
        QVERIFY(!teacher.find("connectionAdvice"));
        teacher.click("trouble");
        QVERIFY(teacher.find("connectionAdvice"));
    }

    void renamesRemovesAndReadmits() {
        ClassStage teacher;
        teacher.join({"Ana", "Zzz"});
        teacher.clickCell("pupilBoard", 1);
        teacher.type("pupilName", "ANA");
        teacher.press(Qt::Key_Return);
        QCOMPARE(teacher.noticeText("pupilProblem"), "Another pupil has that name.");
        teacher.type("pupilName", "Abel");
        teacher.click("renamePupil");
        teacher.wait();
        QCOMPARE(teacher.cells("pupilBoard"), (QStringList{"Ana", "Abel"}));
        teacher.click("removePupil");
        teacher.wait();
        QCOMPARE(teacher.cells("pupilBoard"), QStringList{"Ana"});
        QCOMPARE(teacher.text("removePupil"), "Let back in");
        teacher.click("removePupil");
        QCOMPARE(teacher.record().playerCount(), 2);
    }

    void givesOnePupilMoreTimeAndAnotherTeamByKeyboard() {
        ClassStage teacher(oneOfEachType(), {.teams = 2});
        teacher.join({"Ana", "Beto"});
        teacher.click("pupils");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Tab,
                                  Qt::Key_Up, Qt::Key_Escape}) {
            teacher.press(key);
        }
        QCOMPARE(teacher.record().player(quiz::PlayerId{0}).timePercent, 100);
        QCOMPARE(teacher.record().player(quiz::PlayerId{1}).timePercent, 125);
        QCOMPARE(teacher.cells("pupilBoard"), (QStringList{"Ana, Team 1", "Beto, Team 1"}));
        QCOMPARE(teacher.window.focusWidget(), teacher.find("next"));
    }

    void locksTheDoorAndShowsTheCodeAgainInMidClass() {
        ClassStage teacher;
        teacher.join({"Ana"});
        teacher.click("lock");
        QVERIFY(!teacher.room->join(Nickname("Beto"), "a token"));
        QVERIFY(teacher.text("invitation").contains("locked"));
        teacher.goOn();
        QVERIFY(!teacher.find("qrCode"));
        teacher.click("invite");
        QVERIFY(teacher.find("qrCode"));
        teacher.click("lock");
        teacher.join({"Beto"});
        teacher.press(Qt::Key_Escape);
        QCOMPARE(teacher.text("answeredCount"), "Answers: 0 of 2");
    }

    void closesThePortWithThePage() {
        ClassStage teacher;
        const quint16 port = teacher.room->details().port;
        QVERIFY(isListening(port));
        teacher.press(Qt::Key_Escape);
        QVERIFY(!teacher.find("qrCode"));
        QVERIFY(!isListening(port));
    }

    void keepsALargeClassWithinReach() {
        ClassStage teacher;
        QStringList names;
        for (int pupil = 0; pupil < 500; ++pupil) {
            names << QString("Pupil %1").arg(pupil);
        }
        teacher.join(names);
        QCOMPARE(teacher.cells("pupilBoard"), names);
        QCOMPARE(teacher.flaws(), QStringList());
    }
};

TRIADA_TEST(ClassLobbyTest)

} // namespace triada::testing

#include "lobby_test.moc"
