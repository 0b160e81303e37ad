#include "tests/app/trivia/player_window.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/trivia/screens/start/bad_bank_page.h"

#include <QLineEdit>
#include <QTest>

namespace triada::testing {

class StartTest : public QObject {
    Q_OBJECT

    using Mode = trivia::StartOptions::Mode;

private slots:
    void startsEachLanguageWithItsOwnBank() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        QCOMPARE(ana.text("bankName"), "Sayings");
        ana.window.popToFirst();
        const InLanguage spanish(Language::Spanish);
        ana.openFromLauncher();
        QCOMPARE(ana.text("bankName"), "Dichos");
    }

    void playsAndRemembersADroppedBank() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        QVERIFY(ana.drop(writeFile(ana.folder.filePath("sums.gift"), "Three less ten {#-7}\n")));
        ana.awaitBank();
        ana.window.popToFirst();
        ana.openFromLauncher();
        QCOMPARE(ana.text("bankName"), "sums.gift");
        ana.click("solo");
        QCOMPARE(ana.text("questionText"), "Three less ten");
    }

    void opensAFileDroppedOnTheLauncher() {
        Room room;
        PlayerWindow ana(room);
        QVERIFY(ana.game.entry().openFile(ana.sharedContext, ana.folder.filePath("Trivia.xml")));
        ana.awaitBank();
        QCOMPARE(ana.text("bankName"), "Dichos");
    }

    void asksForANicknameAndRemembersIt() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.type("nickname", "  ");
        ana.click("solo");
        QCOMPARE(ana.text("startNotice"), "Type a nickname first.");
        ana.type("nickname", " <b>%1</b> ");
        ana.press(Qt::Key_Return);
        QCOMPARE(ana.text("yourScore"), "<b>%1</b>: 0 points");
        QCOMPARE(ana.preferences.nickname(), "<b>%1</b>");
    }

    void reachesEveryWayToPlayWithTab() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.find("nickname")->setFocus();
        QStringList stops;
        for (int stop = 0; stop < 21; ++stop) {
            ana.press(Qt::Key_Tab);
            stops << ana.window.focusWidget()->objectName();
        }
        QCOMPARE(stops.first(2), (QStringList{"daily", "recentBanks"}));
        QCOMPARE(stops.mid(stops.indexOf("round"), 11),
                 (QStringList{"round", "roundOptions", "solo", "review", "turns", "buzzers", "host", "join", "class",
                              "reports", "nickname"}));
    }

    void remembersWhoPlayedAndTheCategories() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.find("categories")->setFocus();
        ana.press(Qt::Key_End);
        ana.press(Qt::Key_Space);
        ana.click("class");
        ana.window.popToFirst();
        ana.openFromLauncher();
        QCOMPARE(ana.text("questionCount"), "3 questions");
        QCOMPARE(ana.window.focusWidget(), ana.find("class"));
        ana.start({.mode = Mode::Solo});
        QCOMPARE(ana.text("questionCount"), "6 questions");
    }

    void takesAClassFromADroppedFileToItsLobby() {
        Room room;
        PlayerWindow teacher(room);
        teacher.openFromLauncher();
        teacher.type("nickname", "");
        teacher.click("class");
        QVERIFY(teacher.drop(writeFile(teacher.folder.filePath("sums.gift"), "Three less ten {#-7}\n")));
        teacher.awaitBank();
        teacher.press(Qt::Key_Return);
        QCOMPARE(teacher.window.currentPage()->title(), "sums");
        QVERIFY(teacher.find("qrCode"));
    }

    void opensTheReports() {
        Room room;
        PlayerWindow teacher(room);
        teacher.openFromLauncher();
        teacher.click("reports");
        QVERIFY(teacher.window.currentPage()->inherits("triada::classroom::ReportsPage"));
    }

    void goesStraightToPlayOnlyWithANickname() {
        Room room;
        PlayerWindow ana(room);
        ana.start({.mode = Mode::Solo});
        QCOMPARE(ana.window.focusWidget(), ana.find("nickname"));
        ana.window.popToFirst();
        ana.start({.mode = Mode::Solo, .nickname = "Caro"});
        QCOMPARE(ana.text("yourScore"), "Caro: 0 points");
    }

    void warnsOfALeftOutQuestionOnTheWayToPlay() {
        Room room;
        PlayerWindow ana(room);
        const QString bank = writeFile(ana.folder.filePath("faulty.xml"),
                                       sayingBank({1}, "<question type='numeric'><text>No answer</text></question>"));
        ana.start({.mode = Mode::Solo, .bank = bank, .nickname = "Ana"});
        QVERIFY(ana.takesAnAnswer());
        QVERIFY(ana.text("verdict").contains("left out"));
    }

    void endsTheProgramOverABadBank_data() {
        QTest::addColumn<bool>("removed");
        QTest::newRow("removed") << true;
        QTest::newRow("cut short") << false;
    }

    void endsTheProgramOverABadBank() {
        QFETCH(const bool, removed);
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.shippedBank(), sayingBank().left(300));
        QVERIFY(!removed || QFile::remove(ana.shippedBank()));
        ana.start({});
        QVERIFY(ana.text("badBankCause").contains(removed ? "Trivia.en.xml: " : "Trivia.en.xml:3: "));
        room.wait(Millis(1));
        QCOMPARE(ana.exitStatus, 1);
    }

    void leavesABadBankOnScreenUntilItIsDismissed() {
        const QList<std::function<void(Stage&)>> dismissals{
            [](Stage& stage) { stage.press(Qt::Key_Return); }, [](Stage& stage) { stage.press(Qt::Key_Escape); },
            [](Stage& stage) { stage.window.close(); }, [](Stage& stage) { stage.clock.advance(Millis(1)); }};
        for (const auto& dismiss : dismissals) {
            Stage stage;
            stage.window.push(new trivia::BadBankPage(stage.context, {"a.xml", 3, "Broken"}, Millis(500)));
            stage.clock.advance(Millis(499));
            QVERIFY(!stage.exitStatus);
            dismiss(stage);
            QCOMPARE(stage.exitStatus, 1);
        }
    }

    void endsOnlyTriviaOverABadBankFromTheLauncher() {
        const InLanguage spanish(Language::Spanish);
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.folder.filePath("Trivia.xml"), "<trivia>");
        ana.openFromLauncher();
        QCOMPARE(ana.flaws(), QStringList());
        ana.click("endTrivia");
        QCOMPARE(ana.window.currentPage()->title(), "First page");

        ana.openFromLauncher();
        ana.click("otherBank");
        ana.click("solo");
        QCOMPARE(ana.text("startNotice"), "Abre primero un banco de preguntas.");
        QCOMPARE(ana.flaws(), QStringList());
        room.wait(std::chrono::minutes(1));
        QVERIFY(!ana.exitStatus);
    }

    void staysOpenWhenALaterFileIsBad() {
        Room room;
        PlayerWindow ana(room);
        ana.start({});
        QVERIFY(ana.drop(writeFile(ana.folder.filePath("bad.xml"), "<trivia>")));
        ana.awaitBank();
        room.wait(std::chrono::minutes(1));
        QVERIFY(!ana.exitStatus && ana.find("solo"));
    }

    void opensTheEditor() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("newBank");
        QVERIFY(ana.window.currentPage()->inherits("triada::trivia::EditorPage"));
    }
};

TRIADA_TEST(StartTest)

} // namespace triada::testing

#include "start_test.moc"
