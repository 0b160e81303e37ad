#include "core/trivia/quiz/standings.h"
#include "core/trivia/quiz/tally.h"
#include "tests/core/trivia/quiz/quiz_samples.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::quiz {

using namespace std::chrono_literals;
using namespace testing;

class QuizTogetherTest : public QObject {
    Q_OBJECT

private slots:
    void goesThroughItsStages() {
        QuizOfTwo game;
        std::vector<Stage> stages;
        while (game.record().stage() != Stage::Ended) {
            game.quiz.next();
            stages.push_back(game.record().stage());
        }
        using enum Stage;
        QCOMPARE(stages,
                 (std::vector{Asking, Revealed, Standings, Asking, Revealed, Standings, Asking, Revealed, Ended}));
    }

    void tellsNothingBeforeTheReveal() {
        QuizOfTwo right;
        QuizOfTwo wrong;
        right.quiz.next();
        wrong.quiz.next();
        right.say(ana, "Nilo");
        wrong.say(ana, "Tigris");
        PlayerView view = right.view(ana);
        QCOMPARE(view.phase, Phase::Closed);
        view.reply = wrong.view(ana).reply;
        QCOMPARE(view, wrong.view(ana));
        QCOMPARE(right.view(beto), wrong.view(beto));
        QVERIFY(mistakesOf(wrong.record(), ana).empty());
    }

    void revealsOnceAllHaveAnswered() {
        QuizOfTwo game;
        game.quiz.next();
        game.say(ana, "Nilo");
        game.say(beto, "Tigris");
        QCOMPARE(game.view(ana).result->points, 1000);
        QCOMPARE(game.view(beto).result->solution.text, std::string("Nilo"));
        QCOMPARE(game.view(beto).rank, 2);
        QCOMPARE(tallyOf(game.record(), river).picks[positionOf(game.record(), river, "Tigris")], 1);
        game.wait(1h);
        QCOMPARE(game.record().stage(), Stage::Revealed);
    }

    void takesOneAnswerToTheOpenQuestion() {
        QuizOfTwo game;
        QCOMPARE(game.quiz.answer(ana, river, 0), Receipt::TooLate);
        game.quiz.next();
        QCOMPARE(game.quiz.answer(ana, author, "Cervantes"), Receipt::TooLate);
        QCOMPARE(game.quiz.answer(ana, river, 3), Receipt::Unreadable);
        QCOMPARE(game.quiz.answer(ana, river, "Nilo"), Receipt::Unreadable);
        QCOMPARE(game.quiz.answer(PlayerId{9}, river, 0), Receipt::TooLate);
        QCOMPARE(game.say(ana, "Tigris"), Receipt::Taken);
        QCOMPARE(game.say(ana, "Nilo"), Receipt::Repeated);
        game.wait(10s);
        QCOMPARE(game.say(beto, "Nilo"), Receipt::TooLate);
        QCOMPARE(game.view(ana).score->points, 0);
    }

    void allowsForTheNetwork() {
        QuizOfTwo game({.lateAllowance = 500ms});
        game.quiz.next();
        game.wait(10'499ms);
        QCOMPARE(game.say(ana, "Nilo"), Receipt::Taken);
        game.wait(1ms);
        QCOMPARE(game.record().stage(), Stage::Revealed);
    }

    void runsByItself() {
        QuizOfTwo game({.pace = Pace::Automatic, .standingsTime = 0s});
        game.quiz.next();
        game.wait(13s);
        QCOMPARE(game.view(ana).question, author);
        game.wait(26s);
        QCOMPARE(game.record().stage(), Stage::Ended);
    }

    void doesNotRunOnInAnEmptyRoom() {
        QuizOfTwo game({.pace = Pace::Automatic});
        game.quiz.next();
        game.quiz.setAway(ana, true);
        game.quiz.setAway(beto, true);
        game.wait(1h);
        QCOMPARE(game.record().current(), river);
        game.quiz.setAway(ana, false);
        game.wait(3s);
        QCOMPARE(game.record().current(), author);
    }

    void waitsAWhileForSomeoneAway() {
        QuizOfTwo game({.timed = false});
        game.quiz.next();
        game.quiz.setAway(beto, true);
        game.say(ana, "Nilo");
        game.wait(awayGrace - 1ms);
        QCOMPARE(game.record().stage(), Stage::Asking);
        game.wait(1ms);
        QCOMPARE(game.record().stage(), Stage::Revealed);
        game.nextQuestion();
        game.say(ana, "Cervantes");
        QCOMPARE(game.record().stage(), Stage::Revealed);
    }

    void pausesAndAddsTime() {
        QuizOfTwo game({.timePercent = 150});
        game.quiz.next();
        game.wait(5s);
        game.quiz.setPaused(true);
        game.wait(1h);
        QVERIFY(game.view(ana).paused);
        game.quiz.setPaused(false);
        game.quiz.addTime(10s);
        QCOMPARE(game.view(ana).countdown, (Countdown{20s, 25s}));
        QCOMPARE(game.quiz.nextDeadline(), game.now + 20s);
        game.wait(20s);
        game.nextQuestion();
        QCOMPARE(game.quiz.countdown(game.now), (Countdown{15s, 15s}));
    }

    void givesOnePlayerMoreTime() {
        QuizOfTwo game({.speedBonus = true});
        game.quiz.setTimePercent(beto, 200);
        game.quiz.next();
        game.wait(15s);
        QCOMPARE(game.view(ana).phase, Phase::Closed);
        QCOMPARE(game.say(ana, "Nilo"), Receipt::TooLate);
        QCOMPARE(game.say(beto, "Nilo"), Receipt::Taken);
        QCOMPARE(game.view(beto).result->points, 625);
    }

    void seatsALatecomer() {
        QuizOfTwo game;
        game.quiz.next();
        game.wait(10s);
        const PlayerId late = game.quiz.join(Nickname("Carla")).value();
        QCOMPARE(game.view(late).phase, Phase::Waiting);
        game.nextQuestion();
        QCOMPARE(game.say(late, "Cervantes"), Receipt::Taken);
        game.wait(4s);
        QCOMPARE(game.view(game.quiz.join(Nickname("Dani")).value()).countdown->left, 6s);
    }

    void guardsNames() {
        QuizOfTwo game;
        QCOMPARE(game.quiz.join(Nickname(" ")).error(), JoinRefusal::NoName);
        QCOMPARE(game.quiz.join(Nickname("ANA")).error(), JoinRefusal::NameTaken);
        QVERIFY(!game.quiz.rename(beto, Nickname("ana")));
        QVERIFY(game.quiz.rename(ana, Nickname("Anita")));
        QVERIFY(game.quiz.join(Nickname("Ana")).has_value());
        game.quiz.setLocked(true);
        QCOMPARE(game.quiz.join(Nickname("Carla")).error(), JoinRefusal::Locked);
        game.quiz.end();
        QCOMPARE(game.quiz.join(Nickname("Carla")).error(), JoinRefusal::Ended);
        QCOMPARE(game.quiz.join(Nickname("Ana")).error(), JoinRefusal::NameTaken);
    }

    void removesAndReadmits() {
        QuizOfTwo game;
        game.quiz.next();
        game.say(ana, "Nilo");
        game.quiz.setRemoved(ana, true);
        QCOMPARE(game.view(ana).phase, Phase::Removed);
        QCOMPARE(answeredCount(game.record(), river), 0);
        game.say(beto, "Tigris");
        QCOMPARE(game.view(beto).rank, 1);
        game.quiz.setRemoved(ana, false);
        QCOMPARE(standingsOf(game.record()).front().score.points, 1000);
    }

    void skipsAndEndsEarly() {
        QuizOfTwo game;
        game.quiz.next();
        game.quiz.skip();
        QVERIFY(game.record().isVoid(river));
        game.say(ana, "Cervantes");
        game.quiz.end();
        QVERIFY(!game.record().isVoid(author));
        QVERIFY(game.record().isVoid(legs));
        QVERIFY(!game.record().endedBefore(river));
        QVERIFY(!game.record().endedBefore(author));
        QVERIFY(game.record().endedBefore(legs));
        QCOMPARE(game.view(ana).score->points, 1000);
        QCOMPARE(mistakesOf(game.record(), beto).size(), 1U);
    }

    void ranksPlayersAndTeams() {
        QuizOfTwo game({.teams = 2});
        const PlayerId carla = game.quiz.join(Nickname("Carla")).value();
        QCOMPARE(game.view(carla).team, 0);
        game.quiz.next();
        game.say(ana, "Nilo");
        game.wait(10s);
        game.nextQuestion();
        game.say(ana, "Cervantes");
        game.say(beto, "Cervantes");
        game.wait(10s);
        const std::vector<Standing> standings = standingsOf(game.record());
        QCOMPARE(standings[0].score, (Score{.points = 2000, .gained = 1000, .right = 2, .streak = 2}));
        QCOMPARE(standings[2].player, carla);
        QCOMPARE(standings[2].rowBefore, 2);
        QCOMPARE(standings[2].rank, 3);
        const std::vector<Standing> teams = teamStandingsOf(game.record());
        QCOMPARE(teams[0].score.points, 1000);
        QCOMPARE(teams[1].rank, 1);
        QCOMPARE(teams[1].rowBefore, 1);
    }

    void runsAShowOfHands() {
        Quiz quiz(threeQuestions(), 0s);
        quiz.next();
        quiz.advance(9s);
        QCOMPARE(quiz.record().stage(), Stage::Asking);
        quiz.advance(10s);
        quiz.next();
        QCOMPARE(quiz.record().current(), author);
    }
};

TRIADA_TEST(QuizTogetherTest)

} // namespace triada::quiz

#include "together_test.moc"
