#include "core/trivia/quiz/standings.h"
#include "tests/core/trivia/quiz/quiz_samples.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::quiz {

using namespace std::chrono_literals;
using namespace testing;

class QuizOwnPaceTest : public QObject {
    Q_OBJECT

private slots:
    void letsEachGoOnAlone() {
        QuizOfTwo game({.pace = Pace::Own});
        game.quiz.next();
        game.quiz.goOn(ana, river);
        QCOMPARE(game.view(ana).phase, Phase::Asked);
        game.say(ana, "Nilo");
        QCOMPARE(game.view(ana).result->points, 1000);
        game.quiz.goOn(ana, river);
        game.say(ana, "Lope");
        game.quiz.goOn(ana, river);
        QCOMPARE(game.view(ana).question, author);
        game.quiz.goOn(ana, author);
        game.quiz.pass(ana, legs);
        game.quiz.goOn(ana, legs);
        QCOMPARE(game.view(ana).phase, Phase::Finished);
        QCOMPARE(mistakesOf(game.record(), ana).size(), 2U);
        QCOMPARE(progressOf(game.record(), ana), 3);
        QCOMPARE(progressOf(game.record(), beto), 0);
        QCOMPARE(game.view(game.quiz.join(Nickname("Carla")).value()).question, river);
    }

    void tellsOnlyThePlayerConcerned() {
        QuizOfTwo game({.pace = Pace::Own});
        game.quiz.next();
        QVERIFY(game.quiz.takeChanges().everyone);
        game.say(beto, "Nilo");
        const Changes changes = game.quiz.takeChanges();
        QVERIFY(!changes.everyone);
        QCOMPARE(changes.players, std::set{beto});
    }

    void stopsTheClockOfSomeoneAway() {
        QuizOfTwo game({.pace = Pace::Own});
        game.quiz.next();
        game.wait(4s);
        game.quiz.setAway(ana, true);
        game.wait(1h);
        QCOMPARE(game.view(beto).phase, Phase::Revealed);
        game.quiz.setAway(ana, false);
        QCOMPARE(game.view(ana).countdown->left, 6s);
        game.wait(6s);
        QCOMPARE(game.view(ana).phase, Phase::Revealed);
    }

    void passesOverAVoidQuestion() {
        QuizOfTwo game({.pace = Pace::Own});
        game.quiz.next();
        game.quiz.setVoid(author, true);
        game.say(ana, "Nilo");
        QCOMPARE(game.view(ana).upcoming, legs);
        game.quiz.goOn(ana, river);
        QCOMPARE(game.view(ana).question, legs);
    }

    void keepsATestSecretUntilItsEnd() {
        QuizOfTwo game({questionsOfEveryType(), {.test = true}, 3});
        QVERIFY(game.record().player(ana).order != game.record().player(beto).order);
        game.quiz.next();
        while (const auto question = game.view(ana).question) {
            game.quiz.pass(ana, *question);
            QCOMPARE(game.view(ana).phase, Phase::Closed);
            QVERIFY(!game.view(ana).result);
            QVERIFY(!game.view(ana).score);
            game.quiz.goOn(ana, *question);
        }
        QVERIFY(mistakesOf(game.record(), ana).empty());
        game.quiz.end();
        QCOMPARE(mistakesOf(game.record(), ana).size(), 7U);
        QVERIFY(!game.view(ana).rank);
    }

    void comesBackFromItsEvents() {
        QuizOfTwo game({.pace = Pace::Own});
        game.quiz.next();
        game.say(ana, "Nilo");
        game.wait(9s);
        Record record(game.record().setup());
        for (const Event& event : game.quiz.takeChanges().events) {
            QVERIFY(record.apply(event));
        }
        QVERIFY(!record.apply(event::Passed{ana}));
        QVERIFY(!record.apply(event::Voided{QuestionId{3}}));
        const Quiz resumed(record, 0s);
        QVERIFY(resumed.paused());
        QCOMPARE(viewOf(resumed, ana, 1h).result, game.view(ana).result);
        QCOMPARE(viewOf(resumed, beto, 1h).countdown->left, 10s);
    }

    void keepsAPassagesQuestionsTogether() {
        std::vector<trivia::QuestionPtr> questions = questionsOfEveryType();
        for (const int index : {2, 3}) {
            trivia::Draft draft = questions[index]->toDraft();
            draft.prompt.passage = trivia::Passage({"Lee con atención."});
            questions[index] = trivia::makeQuestion(draft).value();
        }
        Random random(1);
        for (int deal = 0; deal < 20; ++deal) {
            const auto picked = pickQuestions(questions, 99, true, random);
            QVERIFY(std::ranges::is_permutation(picked, questions));
            QCOMPARE(*(std::ranges::find(picked, questions[2]) + 1), questions[3]);
        }
        QCOMPARE(pickQuestions(questions, 2, false, random), (std::vector{questions[0], questions[1]}));
    }
};

TRIADA_TEST(QuizOwnPaceTest)

} // namespace triada::quiz

#include "own_pace_test.moc"
