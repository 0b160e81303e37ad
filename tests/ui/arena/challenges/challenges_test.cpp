#include "core/arena/challenges/shortest_win.h"
#include "services/challenges/challenge_files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/arena/challenges/challenge_page.h"
#include "ui/arena/challenges/map_page.h"
#include "ui/arena/challenges/progress.h"
#include "ui/arena/entry.h"
#include "ui/launcher/progress_page.h"

#include <QTest>

namespace triada::arena {

class ChallengesTest : public QObject {
    Q_OBJECT

    // The test window, with the gestures of someone who plays challenges.
    class Learner : public testing::Stage {
    public:
        void openMap() {
            window.push(new ChallengeMapPage(context));
            QCoreApplication::processEvents();
        }
        void begin(int number) {
            openMap();
            find(QString("challenge%1").arg(number))->setFocus();
            press(Qt::Key_Return);
            QCoreApplication::processEvents();
        }

        const Record& record() { return qobject_cast<ChallengePage*>(window.currentPage())->record(); }
        QString label(const QString& name) { return find<QLabel>(name) != nullptr ? find<QLabel>(name)->text() : ""; }

        // By mouse, and then lets the foes answer.
        void play(Cell cell, std::optional<PlayerId> target = {}) {
            clickCell(cell);
            clickCell(target ? record().match().fighter(*target).cell : cell);
            while (verdictOf(record().match()) == Verdict::Open && record().currentPlayer().bot) {
                const int before = record().turnCount();
                clock.advance(Millis(2000));
                QVERIFY(QTest::qWaitFor([&] { return record().turnCount() > before; }));
            }
        }

        void winSoonest() {
            for (const Turn& turn : shortestWin(record(), maxPar)) {
                play(record().match().current().cell + turn.step, turn.target);
            }
        }

    private:
        void clickCell(Cell cell) {
            auto* board = find<BoardView>("board");
            QTest::mouseClick(board, Qt::LeftButton, {}, board->rectOf(cell).center());
        }
    };

    static void winTheFirst(Learner& learner) { learner.play({11, 10}, 1); }

private slots:
    void aNewPlayerIsOfferedTheFirstUntilItIsWon() {
        Learner learner;
        gameEntry().open(learner.context);
        QCoreApplication::processEvents();
        QVERIFY(learner.find("play")->hasFocus());
        learner.click("firstChallenge");
        QCOMPARE(learner.window.currentPage()->title(), "1. Move and strike");
        winTheFirst(learner);
        learner.click("back");
        QCOMPARE(learner.label("totalStars"), "3 of 90 stars");
        learner.click("back");
        QVERIFY(learner.find("play") != nullptr);
        QCOMPARE(learner.find("firstChallenge"), nullptr);
    }

    void theMapOpensAtTheFirstThatIsNotWon() {
        Learner learner;
        ChallengeProgress progress(learner.store, "Player");
        for (const Challenge& challenge : std::span(builtInChallenges()).first(21)) {
            progress.addWin(challenge, {.time = learner.clock.dateTime(), .score = 1});
        }
        learner.openMap();
        QVERIFY(learner.find("challenge22")->hasFocus());
        QVERIFY(learner.showsWhole("challenge22"));
    }

    void everyOneIsWonInParByMouseWithNothingClipped() {
        const testing::InLanguage spanish(Language::Spanish);
        Learner learner;
        learner.preferences.setReducedMotion(true);
        learner.openMap();
        QCOMPARE(learner.flaws().join('\n'), "");
        learner.press(Qt::Key_Return);
        for (std::size_t played = 0; played < builtInChallenges().size(); ++played) {
            QCoreApplication::processEvents();
            QCOMPARE(learner.flaws().join('\n'), "");
            learner.winSoonest();
            QCOMPARE(learner.label("stars"), "3 de 3 estrellas");
            QCOMPARE(learner.flaws().join('\n'), "");
            learner.press(Qt::Key_Return);
        }
        QCOMPARE(learner.label("totalStars"), "90 de 90 estrellas");
    }

    void theLessonFitsBesideADefeat() {
        const testing::InLanguage spanish(Language::Spanish);
        Learner learner;
        for (int number : {10, 13, 25, 30}) {
            learner.begin(number);
            while (verdictOf(learner.record().match()) == Verdict::Open) {
                learner.play(learner.record().match().current().cell);
                QVERIFY(!QTest::currentTestFailed());
            }
            QVERIFY(learner.find("lesson") != nullptr);
            QCOMPARE(learner.flaws().join('\n'), "");
        }
    }

    void aHintShowsTheMoveAndCostsAStar() {
        Learner learner;
        learner.begin(4);
        learner.click("hint");
        QTRY_VERIFY(learner.label("advice").contains("stand at (4, 10) and attack"));
        learner.play({4, 10}, 1);
        QCOMPARE(learner.label("turns"), "Turn 2 · par 2");
        learner.play({4, 10}, 1);
        QCOMPARE(learner.label("stars"), "2 of 3 stars");
    }

    void aHintSaysWhenParOrTheWinIsGone() {
        Learner learner;
        learner.begin(1);
        learner.play({7, 10});
        learner.click("hint");
        QTRY_VERIFY(learner.label("lesson").contains("no longer in par"));
        learner.click("undo");
        QCOMPARE(learner.label("turns"), "Turn 1 · par 1");
        QVERIFY(!learner.clock.nextDeadline()); // The undone turn is no longer being animated.
        QVERIFY(learner.label("lesson").startsWith("On your turn"));

        learner.begin(16);
        learner.play({4, 8}); // In the bush, but without the shot that would have won the race.
        learner.play({4, 8});
        learner.click("hint");
        QTRY_VERIFY(learner.label("lesson").contains("No win is near"));
    }

    void onlyTheBestWinIsKept() {
        Learner learner;
        const auto winLate = [&learner] {
            learner.play({7, 10});
            learner.winSoonest();
        };
        learner.begin(1);
        winLate();
        QCOMPARE(learner.label("stars"), "1 of 3 stars");
        learner.click("again");
        winTheFirst(learner);
        learner.click("again");
        winLate();
        const std::vector<GameResult> results = learner.store.results("Player");
        QCOMPARE(results.size(), 1U);
        QCOMPARE(results[0].variant, "challenge v1 move-and-strike");
        QCOMPARE(results[0].score, 3);
    }

    void fallingEndsItThoughTwoFoesAreLeft() {
        Learner learner;
        learner.begin(10);
        learner.play({10, 8});
        QCOMPARE(learner.label("heading"), "You have fallen");
        QCOMPARE(learner.record().match().standingCount(), 2);
        const int turns = learner.record().turnCount();
        learner.clock.advance(Millis(10'000));
        QVERIFY(BackgroundJob::waitForAll(Millis(5000)));
        QCoreApplication::processEvents();
        QCOMPARE(learner.record().turnCount(), turns);
        QCOMPARE(learner.flaws().join('\n'), "");
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.record().turnCount(), 0);
        QVERIFY(learner.store.results("Player").empty());
    }

    void starsAreEachPlayersOwnAndGoWithTheirProgress() {
        Learner learner;
        learner.store.keepUnfinished(Game::Arena, "a match");
        learner.begin(1);
        winTheFirst(learner);
        QCOMPARE(learner.store.unfinished(Game::Arena), QByteArray("a match"));
        {
            const testing::InLanguage spanish(Language::Spanish);
            QCOMPARE(learner.preferences.nickname(), "Player");
        }
        learner.click("back");
        learner.type("nickname", "Ana");
        QCOMPARE(learner.label("totalStars"), "0 of 90 stars");
        learner.type("nickname", "player");
        QCOMPARE(learner.label("totalStars"), "3 of 90 stars");

        learner.window.push(new ProgressPage(learner.context));
        QCoreApplication::processEvents();
        QVERIFY(learner.screenText().contains("Challenge stars: 3"));
        QVERIFY(learner.screenText().contains("Matches: 0"));
        learner.click("forgetProgress");
        learner.click("confirmForget");
        learner.click("back");
        QCOMPARE(learner.label("totalStars"), "0 of 90 stars");
    }
};

TRIADA_TEST(ChallengesTest)

} // namespace triada::arena

#include "challenges_test.moc"
