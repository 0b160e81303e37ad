#include "core/puzzle/notation.h"
#include "tests/support/registry.h"
#include "tests/ui/puzzle/player.h"
#include "ui/puzzle/entry.h"
#include "ui/puzzle/personal_bests.h"
#include "ui/puzzle/saved_game.h"

#include <QTest>

namespace triada::puzzle {

class PuzzleProgressTest : public QObject {
    Q_OBJECT

    static GameResult solvedIn(Millis duration, int moves) {
        return {.game = Game::Puzzle,
                .nickname = "Ana",
                .variant = "3x3 random",
                .time = QDateTime::fromSecsSinceEpoch(0),
                .duration = duration,
                .moves = moves};
    }

private slots:
    void continuesFromTheLastMove() {
        Player player;
        player.type("firstNumber", "10");
        player.start(twoAway);
        player.click("hint");
        player.pressArrows("U");
        player.clock.advance(Millis(7000));
        player.pressArrows("R");
        player.killAndContinue();
        QCOMPARE(player.board(), "1 2 3/5 0 6/4 7 8");
        QCOMPARE(player.text("time"), "0:07");
        QVERIFY(player.screenText().contains("Tile 10, row 1"));
        player.click("undo");
        player.solve();
        QCOMPARE(player.results().size(), 1U);
        const GameResult result = player.results().front();
        QCOMPARE(result.variant, "3x3 typed");
        QCOMPARE((std::array{result.moves, result.par, result.hints, result.score}), (std::array{6, 2, 1, 283}));
    }

    void theSetUpOffersToContinueAfterGoingBack() {
        Player player;
        QVERIFY(!player.find("continue"));
        player.start(twoAway);
        player.pressArrows("U");
        player.clock.advance(Millis(3000));
        player.press(Qt::Key_Escape);
        player.click("continue");
        QCOMPARE(player.text("moves"), "1");
        QCOMPARE(player.text("time"), "0:03");
    }

    void aGameThatEndedBeforeItsParWasKnownIsStillRecorded() {
        for (const char* commands : {"RR", "R!"}) {
            Player player;
            const Board start = *parseBoard(twoAway, Goal::Horizontal);
            const QByteArray record = encode({{player.preferences.nickname()}, *Attempt::replay(start, commands)});
            gameEntry().resume(player.context, record);
            QTRY_COMPARE(player.results().size(), 1U);
            gameEntry().resume(player.context, record);
            player.window.currentPage()->goBack();
            QCOMPARE(player.results().at(1).score, player.results().at(0).score);
            QVERIFY(!player.store.unfinished(Game::Puzzle));
        }
    }

    void aRecordThatCannotBeReadGetsAMessage() {
        const QByteArray good = encode({{}, *Attempt::replay(*parseBoard(twoAway, Goal::Horizontal), "U")});
        QVERIFY(decodeGame(good));
        for (const auto& [from, to] :
             {std::pair{"\"version\":2", "\"version\":3"}, {"1 2 3", "2 1 3"}, {"\"U\"", "\"L\""}, {"}", ""}}) {
            QVERIFY(!decodeGame(QByteArray(good).replace(from, to)));
        }
        Player player;
        gameEntry().resume(player.context, "?");
        QVERIFY(player.text("recordProblem").contains("cannot be opened"));
    }

    void aRecordFromBeforeLessonsOpensAsAScoredGame() {
        Player player;
        gameEntry().resume(player.context,
                           "{\"commands\":\"U?\",\"firstNumber\":1,\"goal\":\"horizontal\",\"milliseconds\":3000,"
                           "\"nickname\":\"Ana\",\"origin\":\"typed\",\"picture\":\"\","
                           "\"start\":\"1 2 3/4 5 6/0 7 8\",\"version\":1}");
        QCOMPARE(player.board(), "1 2 3/0 5 6/4 7 8");
        QCOMPARE(player.text("time"), "0:03");
    }

    void bestsCountOnlyLikePuzzlesSolvedWithoutHints() {
        std::vector<GameResult> results;
        for (int game = 1; game <= 12; ++game) {
            results.push_back(solvedIn(Millis(game * 1000), 50 - game));
        }
        results.insert(results.end(), 3, solvedIn(Millis(1), 1));
        results[12].hints = 1;
        results[13].variant = "4x4 random";
        results[14].ending = GameResult::Ending::GaveUp;
        const PersonalBests bests(results, "3x3 random");
        QCOMPARE(bests.bestTime(), Millis(1000));
        QCOMPARE(bests.fewestMoves(), 38);
        QCOMPARE(bests.averageOfLast(5), Millis(10'000));
        QCOMPARE(bests.averageOfLast(12), Millis(6500));
        QVERIFY(!bests.averageOfLast(13));
    }

    void aNewBestIsPraisedAndShownForThatPlayerOnly() {
        Player player;
        player.store.finish(Game::Puzzle, {solvedIn(Millis(90'000), 99)});
        player.type("nickname", "Ana");
        QCOMPARE(player.text("bestTime"), "1:30.0");
        player.click("play");
        player.solve();
        QVERIFY(player.text("details").contains("Your best time and your fewest moves!"));
        player.click("back");
        QCOMPARE(player.text("bestTime"), "0:00.0");
        player.type("nickname", "Beto");
        QCOMPARE(player.text("bestTime"), "–");
    }
};

TRIADA_TEST(PuzzleProgressTest)

} // namespace triada::puzzle

#include "progress_test.moc"
