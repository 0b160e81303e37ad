#include "services/common/background_job.h"
#include "tests/app/program/run.h"
#include "tests/support/files.h"
#include "tests/support/inspection.h"
#include "tests/support/platform.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"

#include <QTest>
#include <QTextBrowser>

namespace triada {

using testing::Run;

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    // main() then ends the process without waiting for the thread that is stuck.
    void closesWhileAFileIsStuckOpening() {
        SKIP_ON_WINDOWS("No file there takes for ever to read.");
        const QTemporaryDir home;
        const testing::SilentPipe pipe(home.filePath("pipe"));
        {
            Run run(home.path(), {.bank = pipe.path()});
            run.user.click("cancelLoading");
            run.user.press(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(!run.desktop.window().isVisible());
        }
        QVERIFY(!BackgroundJob::waitForAll(Millis(0)));
    }

    void anArenaIsHostedAndJoinedFromTheCommandLine() {
        const std::array<QTemporaryDir, 3> homes;
        Run ana(homes[0].path(), {.game = Game::Arena, .nickname = "Ana", .hostPort = 0});
        const QString address = ana.user.find<QLabel>("bestAddress")->text();
        Run beto(homes[1].path(), {.game = Game::Arena, .nickname = "Beto", .joinAddress = address});
        QTRY_VERIFY(beto.user.screenText().contains("Ana's arena"));
        Run unnamed(homes[2].path(), {.game = Game::Arena, .joinAddress = address});
        unnamed.user.type("nickname", "Caro");
        unnamed.user.press(Qt::Key_Return);
        QTRY_VERIFY(ana.user.screenText().contains("Caro. Choosing…"));
    }

    void everyGameOpensFromTheLauncherByKeyboard_data() {
        QTest::addColumn<bool>("spanish");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("es") << true << QStringList{"Arena de Gielinor", "Trivia", "Puzle numérico"};
        QTest::newRow("en") << false << QStringList{"Arena of Gielinor", "Trivia", "Number puzzle"};
    }

    void everyGameOpensFromTheLauncherByKeyboard() {
        QFETCH(bool, spanish);
        QFETCH(QStringList, titles);
        const testing::InLanguage speaking(spanish ? Language::Spanish : Language::English);
        const QTemporaryDir home;
        Run run(home.path());
        QCOMPARE(run.user.flaws(), QStringList());
        for (const QString& title : titles) {
            run.user.press(Qt::Key_Return);
            QCOMPARE(run.desktop.window().currentPage()->title(), title);
            run.user.press(Qt::Key_F1);
            run.user.press(Qt::Key_Left);
            run.user.press(Qt::Key_Home);
            QCOMPARE(run.user.find("helpText")->accessibleName(), spanish ? "Reglas y teclas" : "Rules and keys");
            QVERIFY(run.user.find<QTextBrowser>("helpText")->toPlainText().size() > 300);
            run.user.press(Qt::Key_Escape);
            run.user.press(Qt::Key_Escape);
            run.user.press(Qt::Key_Tab);
        }
    }

    void helpOpensAtThePageForTheScreen_data() {
        QTest::addColumn<QStringList>("clicks");
        QTest::addColumn<QString>("title");
        QTest::newRow("launcher") << QStringList() << "Triada's manual";
        QTest::newRow("settings") << QStringList{"settings"} << "Settings and progress";
        QTest::newRow("arena") << QStringList{"arenaCard", "play"} << "The arena";
        QTest::newRow("puzzle") << QStringList{"puzzleCard", "play"} << "The puzzle";
        QTest::newRow("trivia") << QStringList{"triviaCard", "solo"} << "Trivia at home";
        QTest::newRow("duel") << QStringList{"triviaCard", "host"} << "Playing on a network";
        QTest::newRow("editor") << QStringList{"triviaCard", "newBank"} << "Writing questions";
        QTest::newRow("export") << QStringList{"triviaCard", "exportBank"} << "Printing and exporting";
        QTest::newRow("class") << QStringList{"triviaCard", "class"} << "Running a class";
        QTest::newRow("reports") << QStringList{"triviaCard", "reports"} << "Marks";
    }

    void helpOpensAtThePageForTheScreen() {
        QFETCH(QStringList, clicks);
        QFETCH(QString, title);
        const QTemporaryDir home;
        Run run(home.path());
        for (const QString& button : clicks) {
            run.user.click(button);
            QTRY_VERIFY(!run.user.find("cancelLoading"));
        }
        const Page* page = run.desktop.window().currentPage();
        run.user.press(Qt::Key_F1);
        QCOMPARE(run.user.find("helpText")->accessibleName(), title);
        run.user.press(Qt::Key_Escape);
        QCOMPARE(run.desktop.window().currentPage(), page);
    }

    void theHeaderStaysAtTheTopOfALargeWindow() {
        const QTemporaryDir home;
        Run run(home.path());
        run.desktop.window().resize(1920, 1080);
        for (const char* opener : {"arenaCard", "triviaCard", "puzzleCard", "progress", "settings"}) {
            run.user.click(opener);
            QVERIFY2(run.user.find("back")->mapTo(&run.desktop.window(), QPoint()).y() < spacing::medium, opener);
            run.user.click("back");
        }
    }

    void closingMidGameLeavesContinueOnTheCard_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("moves");
        QTest::newRow("arena") << "arena" << QStringList{"endTurn"};
        QTest::newRow("puzzle") << "puzzle" << QStringList{"up", "down", "left", "right"};
    }

    void closingMidGameLeavesContinueOnTheCard() {
        QFETCH(QString, game);
        QFETCH(QStringList, moves);
        const QTemporaryDir home;
        const auto board = [](Run& run) { return testing::accessibleNames(*run.user.find("board")); };
        std::optional<Run> run(std::in_place, home.path());
        QCOMPARE(run->user.find(game + "Continue"), nullptr);
        run->user.click(game + "Card");
        run->user.click("play");
        for (const QString& move : moves) {
            run->user.click(move);
        }
        const QStringList before = board(*run);
        QVERIFY(run->desktop.window().close());

        run.emplace(home.path(), WindowOptions{.seed = 99});
        QCOMPARE(run->user.flaws(), QStringList());
        run->user.click(game + "Continue");
        QCOMPARE(board(*run), before);
    }

    void aQuestionFileDroppedOnTheLauncherIsReadyToPlay() {
        const QTemporaryDir home;
        Run run(home.path());
        QVERIFY(run.user.drop(testing::writeFile(home.filePath("quiz.txt"), "Ice burns.{F}\n")));
        QTRY_VERIFY(run.user.screenText().contains("1 question"));
        run.user.click("solo");
        QTRY_VERIFY(run.user.screenText().contains("Ice burns."));
    }

    void theBankOfTheCommandLineStaysUntilAnotherIsPicked() {
        const QTemporaryDir home;
        const QString given = testing::writeFile(home.filePath("given.txt"), "Ice burns.{F}\n");
        Run run(home.path(), {.game = Game::Arena, .bank = given});
        const auto bankOnReopening = [&user = run.user] {
            user.press(Qt::Key_Escape);
            user.click("triviaCard");
            return user.find<QLabel>("bankName")->text();
        };
        QCOMPARE(bankOnReopening(), "given.txt");
        QTRY_VERIFY(run.user.screenText().contains("1 question"));
        QCOMPARE(bankOnReopening(), "given.txt");
        QVERIFY(run.user.drop(testing::writeFile(home.filePath("picked.txt"), "Ice burns.{F}\n\nFire burns.{T}\n")));
        QTRY_VERIFY(run.user.screenText().contains("2 questions"));
        QCOMPARE(bankOnReopening(), "picked.txt");
    }

    void gamesPlayOnWhereNothingCanBeKept() {
        const QTemporaryDir home;
        testing::writeFile(home.filePath("data"), "In the way of the data folder.");
        Run run(home.path(), {.game = Game::Arena});
        run.user.click("play");
        QVERIFY(run.user.screenText().contains("your progress is not being kept"));
        QCOMPARE(run.user.flaws(), QStringList());
        run.user.click("closeWarning");
        run.user.click("endTurn");
        QCOMPARE(run.user.find("windowWarning"), nullptr);
    }
};

TRIADA_TEST(DesktopTest)

} // namespace triada

#include "desktop_test.moc"
