#include "core/puzzle/notation.h"
#include "tests/support/registry.h"
#include "tests/ui/puzzle/player.h"
#include "ui/common/controls.h"
#include "ui/common/line_chart.h"
#include "ui/puzzle/options.h"
#include "ui/puzzle/route_finder.h"

#include <QRegularExpression>
#include <QSemaphore>
#include <QTest>

namespace triada::puzzle {

class PuzzleCoachTest : public QObject {
    Q_OBJECT

private slots:
    void aHintNamesABestMoveAndCostsFiftyOnce() {
        Player player;
        player.start(twoAway);
        player.pressArrows("U");
        player.press(Qt::Key_H);
        QTRY_COMPARE(player.text("advice"), "Press the down arrow (↓), or click tile 4. The goal is 3 moves away.");
        player.press(Qt::Key_H);
        player.pressArrows("D");
        QCOMPARE(player.text("advice"), "");
        player.pressArrows("RR");
        QCOMPARE(player.text("score"), "450");
    }

    void aHintShowsTheKeyThatWorksWhateverTheArrowsMove() {
        QList<QImage> keysOnTheBoard;
        for (const bool moveTile : {false, true}) {
            Player player;
            options::arrowsMoveTile.set(player.preferences, moveTile);
            player.start(twoAway);
            player.press(Qt::Key_H);
            const QString arrow = moveTile ? "left" : "right";
            QTRY_VERIFY(player.text("advice").startsWith("Press the " + arrow));
            QVERIFY(player.view().cellName(7).contains("Hint: " + arrow));
            for (const QString name : {"up", "down", "left", "right"}) {
                QCOMPARE(buttonRole(player.find(name)) == ButtonRole::Primary, name == arrow);
            }
            keysOnTheBoard << player.view().grab().toImage();
            player.pressArrows(player.keyInAdvice());
            QCOMPARE(player.board(), "1 2 3/4 5 6/7 0 8");
            QCOMPARE(buttonRole(player.find(arrow)), ButtonRole::Normal);
        }
        QVERIFY(keysOnTheBoard[0] != keysOnTheBoard[1]);
    }

    void hintsLeadToTheGoalOfALargeBoardAndAreLabelled() {
        Player player;
        player.start("2 3 4 5 10/1 12 7 8 9/6 0 13 14 15/11 16 17 18 19");
        QVERIFY(player.text("par").startsWith("≈"));
        player.pressArrows("UR");
        const QRegularExpression slide(R"(click tile (\d+).*may not be the shortest)");
        for (int hints = 0; player.text("headline").isEmpty(); ++hints) {
            QVERIFY(hints < 60);
            player.click("hint");
            QTRY_VERIFY(player.text("advice").contains(slide));
            player.clickCell(player.view().board().cellOf(slide.match(player.text("advice")).captured(1).toInt()));
        }
        QVERIFY(player.view().board().solved());
    }

    void givingUpScoresTheGroundGained() {
        Player player;
        player.start(twoAway);
        player.pressArrows("R");
        player.click("giveUp");
        QCOMPARE(player.text("headline"), "You gave up");
        QCOMPARE(player.text("moves"), "1");
        QCOMPARE(player.text("score"), "50");
        player.clickCell(8);
        QCOMPARE(player.board(), "1 2 3/4 5 6/7 0 8");
    }

    void showMePlaysPausesAndStepsAndCountsAsGivingUp() {
        Player player;
        player.start(twoAway);
        player.pressArrows("U");
        player.click("showMe");
        QTRY_COMPARE(player.text("position"), "Move 0 of 3");
        player.clock.advance(Millis(600));
        QCOMPARE(player.board(), twoAway);
        player.press(Qt::Key_Space);
        QVERIFY(!player.clock.nextDeadline());
        player.click("stepForward");
        QCOMPARE(player.board(), "1 2 3/4 5 6/7 0 8");
        player.click("playback");
        player.clock.advance(Millis(600));
        QVERIFY(player.view().board().solved() && !player.clock.nextDeadline());
        QCOMPARE(player.results().at(0).ending, GameResult::Ending::GaveUp);
    }

    void theChartMarksLostGroundAndAClickGoesThere() {
        Player player;
        player.start(twoAway);
        player.pressArrows("UDRR");
        QTRY_COMPARE(player.text("legend"), "Distance to the goal. ▲ 1 move lost ground.");
        auto* chart = player.find<LineChart>("chart");
        QCOMPARE(chart->cellName(1), "Move 1: 3 from the goal. It lost ground.");
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->cellRect(1).center());
        QCOMPARE(player.board(), "1 2 3/0 5 6/4 7 8");
    }

    // The solver is held up by building tables for another size, as a slow machine would be by its own.
    void aSlowSearchGivesAnEstimateAfterTwoSecondsAndThenImprovesIt() {
        testing::FakeClock clock;
        const auto solver = std::make_shared<Solver>();
        QSemaphore holding;
        QSemaphore released;
        const CancelToken stop;
        std::thread obstacle([&] {
            solver->prepare({3, 4}, stop, [&](double) {
                holding.release();
                released.acquire();
                stop.cancel();
            });
        });
        holding.acquire();
        std::vector<Solution> found;
        RouteFinder finder(solver, clock);
        connect(&finder, &RouteFinder::found, this, [&found](const Solution& solution) { found.push_back(solution); });
        finder.find(*parseBoard("8 6 7/2 5 4/3 0 1", Goal::Horizontal));
        const bool waited = QTest::qWaitFor([&clock] { return clock.nextDeadline() == Millis(2000); }) && found.empty();
        clock.advance(Millis(2000));
        released.release();
        obstacle.join();
        QVERIFY(waited);
        QTRY_COMPARE(found.size(), 2U);
        QVERIFY(!found[0].shortest && found[1].shortest);
        QCOMPARE(found[1].moves.size(), 31U);
    }
};

TRIADA_TEST(PuzzleCoachTest)

} // namespace triada::puzzle

#include "coach_test.moc"
