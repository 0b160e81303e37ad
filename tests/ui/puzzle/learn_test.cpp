#include "tests/support/registry.h"
#include "tests/ui/puzzle/player.h"
#include "ui/puzzle/lesson_session.h"
#include "ui/puzzle/options.h"

#include <QTest>

namespace triada::puzzle {

class PuzzleLearnTest : public QObject {
    Q_OBJECT

    static constexpr auto trapped = "1 3 2/4 0 5/8 7 6";
    static constexpr auto lastRows = "1 2 3/5 0 6/4 7 8";

    static void learn(Player& player, const QString& board) {
        player.click("origin4");
        player.type("typed", board);
        player.click("learn");
    }

    // Presses the key that each hint names, until the task changes.
    static void followHints(Player& player) {
        const QString task = player.text("task");
        for (int moves = 0; player.text("task") == task; ++moves) {
            QVERIFY(moves < 100);
            player.press(Qt::Key_H);
            player.pressArrows(player.keyInAdvice());
        }
    }

private slots:
    void namesEachTaskAndLeavesNoScore() {
        Player player;
        learn(player, trapped);
        QStringList tasks;
        while (player.text("headline").isEmpty() && tasks.size() < 20) {
            tasks << player.text("task");
            followHints(player);
        }
        QCOMPARE(tasks.mid(0, 4),
                 (QStringList{"Take 3 out to the mark", "Park 2 again", "Put 3 just below 2", "Slide 2 and 3 in"}));
        QCOMPARE(player.text("headline"), "Solved!");
        QVERIFY(player.view().board().solved());
        QVERIFY(player.results().empty());
        QVERIFY(!player.store.unfinished(Game::Puzzle));
    }

    void everyTaskFitsTheSmallestWindowInBothLanguages() {
        for (const Language language : {Language::English, Language::Spanish}) {
            const testing::InLanguage speaking(language);
            Player player;
            options::arrowsMoveTile.set(player.preferences, language == Language::Spanish);
            player.type("firstNumber", "-9999");
            learn(player, "8 6 7/2 5 4/3 0 1");
            for (int tasks = 0; player.text("headline").isEmpty(); ++tasks) {
                QVERIFY(tasks < 20);
                player.press(Qt::Key_H);
                QCOMPARE(player.flaws(), QStringList());
                QVERIFY(player.showsWhole("advice"));
                followHints(player);
            }
            QCOMPARE(player.flaws(), QStringList());
        }
    }

    void aScreenReaderIsToldWhereTheTileGoes() {
        Player player;
        player.type("firstNumber", "10");
        learn(player, "2 3 1/4 5 6/7 8 0");
        QCOMPARE(player.text("task"), "Take 10 to its place");
        QCOMPARE(player.view().cellName(0), "Tile 11, row 1, column 1. Tile 10 goes here");
        QVERIFY(player.view().accessibleDescription().contains("from row 1, column 3 to row 1, column 1"));
    }

    void helpLastsUntilTheTileHasMoved() {
        Player player;
        learn(player, "2 3 1/4 5 6/7 8 0");
        QCOMPARE(player.text("advice"), "");
        player.press(Qt::Key_H);
        while (player.text("advice").startsWith("Make room for tile 1.")) {
            player.pressArrows(player.keyInAdvice());
        }
        QCOMPARE(player.text("advice"), "Now tile 1 can move. Press the right arrow (→), or click tile 1.");
        player.pressArrows("R");
        QCOMPARE(player.text("advice"), "");
    }

    void helpsAPlayerWhoStandsStillButNotDuringAPause() {
        Player player;
        learn(player, lastRows);
        player.press(Qt::Key_P);
        QVERIFY(!player.clock.nextDeadline());
        player.press(Qt::Key_P);
        player.clock.advance(LessonSession::longestStandstill - Millis(1));
        player.pressArrows("L");
        player.clock.advance(LessonSession::longestStandstill - Millis(1));
        QCOMPARE(player.text("advice"), "");
        player.clock.advance(Millis(1));
        QCOMPARE(player.keyInAdvice(), "D");
    }

    void helpsAPlayerWhoGetsNoNearer() {
        Player player;
        learn(player, lastRows);
        player.pressArrows(QString("RL").repeated(LessonSession::mostIdleMoves).left(LessonSession::mostIdleMoves - 1));
        QCOMPARE(player.text("advice"), "");
        player.pressArrows("L");
        QCOMPARE(player.keyInAdvice(), "L");
    }

    void aSlipIsPointedOutAndTheTaskStays() {
        Player player;
        learn(player, lastRows);
        player.pressArrows("U");
        QCOMPARE(player.text("advice"), "Tile 2 had to stay where it was. Go back the way you came.");
        QCOMPARE(player.text("task"), "Slide 4 and 7 in");
        player.click("undo");
        QCOMPARE(player.text("advice"), "");
    }

    void aFinishedColumnIsPraisedAndTheEndOffersMore() {
        Player player;
        learn(player, lastRows);
        player.pressArrows("LDR");
        QCOMPARE(player.text("advice"), "That column is finished. Leave it as it is.");
        player.pressArrows("R");
        QCOMPARE(player.text("headline"), "Solved with no hints!");
        player.click("newLesson");
        for (int tasks = 0; player.text("headline").isEmpty(); ++tasks) {
            QVERIFY(tasks < 20);
            followHints(player);
        }
        player.click("newPuzzle");
        QVERIFY(player.find("par"));
    }

    void continuesInTheMiddleOfATrickAndRestartsAsALesson() {
        Player player;
        learn(player, trapped);
        followHints(player);
        player.killAndContinue();
        QCOMPARE(player.text("task"), "Park 2 again");
        player.click("restart");
        QCOMPARE(player.text("task"), "Take 3 out to the mark");
    }
};

TRIADA_TEST(PuzzleLearnTest)

} // namespace triada::puzzle

#include "learn_test.moc"
