#include "core/trivia/quiz/report.h"
#include "core/trivia/quiz/tally.h"
#include "tests/core/trivia/quiz/quiz_samples.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::quiz {

using namespace std::chrono_literals;
using namespace testing;

class QuizMarksTest : public QObject {
    Q_OBJECT

private slots:
    void weighsCreditAndIgnoresSpeed() {
        QuizOfTwo game({{riverQuestion(3), primesQuestion()}, {.speedBonus = true}});
        const QuestionId primes{1};
        game.quiz.next();
        game.say(ana, "Nilo");
        game.wait(5s);
        game.say(beto, "Nilo");
        game.nextQuestion();
        game.quiz.answer(ana, primes, trivia::Picks{positionOf(game.record(), primes, "2")});
        game.quiz.end();
        const Report report = reportOf(game.record());
        QCOMPARE(report.players[0].points, 3500);
        QCOMPARE(report.players[1].points, 2250);
        QCOMPARE(Scale().markFor(*report.players[0].share), 8.75);
        QCOMPARE((Scale{1, 7}.markFor(*report.players[1].share)), 5.5);
        QCOMPARE((Scale{6, 1}.markFor(1)), 1.0);
        QCOMPARE(report.questions[1].credit, 0.25);
        QCOMPARE(report.players[0].cells[1].given, std::vector<std::string>{"2"});
        QCOMPARE(tallyOf(game.record(), primes).right, 0);
    }

    void voidsAndExcuses() {
        QuizOfTwo game;
        game.quiz.next();
        game.say(ana, "Nilo");
        game.wait(10s);
        game.nextQuestion();
        const PlayerId late = game.quiz.join(Nickname("Carla")).value();
        game.say(late, "Cervantes");
        game.quiz.end();
        QCOMPARE(shareOf(game.record(), late), 0.5);
        QCOMPARE(reportOf(game.record()).players[2].beforeJoin, std::vector{river});
        game.quiz.setExcused(late, river, true);
        QCOMPARE(shareOf(game.record(), late), 1.0);
        game.quiz.setVoid(author, true);
        QCOMPARE(shareOf(game.record(), ana), 1.0);
        QVERIFY(!shareOf(game.record(), late));
        game.quiz.setVoid(author, false);
        QCOMPARE(game.view(late).score->points, 1000);
    }

    void acceptsATypedAnswerForAllWhoGaveIt() {
        QuizOfTwo game({{authorQuestion()}, {.pace = Pace::Own}});
        const QuestionId only{0};
        game.quiz.next();
        game.say(ana, "Lope");
        game.say(beto, "lope.");
        game.say(game.quiz.join(Nickname("Carla")).value(), "Servantes");
        game.say(game.quiz.join(Nickname("Dani")).value(), "cervantes");
        const std::vector<TypedAnswer> typed = tallyOf(game.record(), only).typed;
        QCOMPARE(typed.size(), 3U);
        QCOMPARE(typed[0].text, std::string("Servantes"));
        QVERIFY(typed[0].nearMiss);
        QCOMPARE(typed[1].count, 2);
        QVERIFY(typed[2].right);
        QCOMPARE(reportOf(game.record()).questions[0].commonestWrongCount, 2);

        game.quiz.setAccepted(only, 0, typed[1].text, true);
        game.say(game.quiz.join(Nickname("Eva")).value(), "LOPE");
        QCOMPARE(tallyOf(game.record(), only).right, 4);
        QVERIFY(tallyOf(game.record(), only).typed[1].accepted);
        QCOMPARE(game.view(beto).score->points, 1000);
        game.quiz.setAccepted(only, 0, "Lope", false);
        QCOMPARE(tallyOf(game.record(), only).right, 1);
    }

    void acceptsOneGapAtATime() {
        QuizOfTwo game(Setup{{waterQuestion()}});
        const QuestionId only{0};
        game.quiz.next();
        game.quiz.answer(ana, only, trivia::Fills{"idrógeno", "helio"});
        game.quiz.answer(beto, only, trivia::Fills{"", "idrógeno"});
        QVERIFY(tallyOf(game.record(), only).typed.front().nearMiss);
        game.quiz.setAccepted(only, 0, "idrógeno", true);
        QCOMPARE(shareOf(game.record(), ana), 0.5);
        QCOMPARE(shareOf(game.record(), beto), 0.0);
        QCOMPARE(tallyOf(game.record(), only).partsRight, (std::vector{1, 0}));
    }

    void keepsWhatIsTypedPlain() {
        QuizOfTwo game(Setup{{authorQuestion()}});
        game.quiz.next();
        game.say(ana, trivia::RichText(std::vector<trivia::Run>{{"Lope", {.bold = true}}}).packed());
        QCOMPARE(game.view(ana).reply, trivia::Reply("Lope"));
    }

    void findsTheHardestQuestions() {
        QuizOfTwo game;
        game.quiz.next();
        for (const auto& [first, second] : {std::pair("Nilo", "Nilo"), {"Cervantes", "Lope"}, {"6", "6"}}) {
            game.say(ana, first);
            game.say(beto, second);
            game.nextQuestion();
        }
        const Report report = reportOf(game.record());
        QCOMPARE(report.hardest(), (std::vector{legs, author}));
        QCOMPARE(report.missed(), (std::vector{author, legs}));
        QCOMPARE(report.questions[2].commonestWrong, std::string("6"));
        QVERIFY(!report.players[0].needsHelp());
        QVERIFY(report.players[1].needsHelp());
        QCOMPARE(report.meanShare().value(), 0.5);
    }
};

TRIADA_TEST(QuizMarksTest)

} // namespace triada::quiz

#include "marks_test.moc"
