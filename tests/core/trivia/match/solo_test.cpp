#include "core/trivia/match/match.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::trivia {

class SoloTest : public QObject {
    Q_OBJECT

    static MatchView at(const Match& match, int now) { return match.view(Seat::Host, Millis(now)); }

    static Receipt answer(Match& match, bool right, int now) {
        const ShownQuestion question = *at(match, now).question;
        return match.answer(Seat::Host, question.round, testing::replyTo(question, right), Millis(now));
    }

    static Match listOf(std::vector<QuestionPtr> questions) {
        return {{.questions = std::move(questions), .order = Order::Once}, Mode::Solo, Millis(0)};
    }

private slots:
    void startsAtOnceAndKeepsTheSolutionBack() {
        const Match match(testing::sampleSetup(), Mode::Solo, Millis(0));
        const MatchView view = at(match, 1'200);
        QCOMPARE(view.phase, Phase::Open);
        QCOMPARE(view.timeLeft, Millis(3'800));
        QCOMPARE(view.asked, 1);
        QVERIFY(view.question && !view.outcome && !view.rival);
    }

    void scoresRightAnswersOnlyAndRevealsForTwoSeconds() {
        Match match(testing::sampleSetup(), Mode::Solo, Millis(0));
        QCOMPARE(answer(match, true, 700), Receipt::Taken);
        QCOMPARE(at(match, 700).phase, Phase::Revealed);
        QCOMPARE(at(match, 700).you.score, 1);
        QCOMPARE(at(match, 2'000).timeLeft, Millis(4'300));
        QCOMPARE(answer(match, true, 800), Receipt::TooLate);
        QCOMPARE(match.nextDeadline(), Millis(2'700));

        match.advance(Millis(2'700));
        QVERIFY(at(match, 2'700).outcome->explanation.starts_with("Era"));
        answer(match, false, 3'000);
        const MatchView view = at(match, 3'000);
        QCOMPARE(view.you.score, 1);
        QCOMPARE(view.outcome->first->text, "-1");
        QVERIFY(!view.outcome->first->right && !view.outcome->scorer);
    }

    void revealsAtZeroAndScoresNothing() {
        Match match(testing::sampleSetup(), Mode::Solo, Millis(0));
        match.advance(Millis(4'999));
        QCOMPARE(match.phase(), Phase::Open);
        QCOMPARE(answer(match, true, 5'000), Receipt::TooLate);
        match.advance(Millis(5'000));
        QCOMPARE(match.phase(), Phase::Revealed);
        QVERIFY(!at(match, 5'000).outcome->first);
        QCOMPARE(at(match, 5'000).you.score, 0);
    }

    void doesNotLetALateAnswerLandOnTheNextQuestion() {
        Match match(testing::sampleSetup(), Mode::Solo, Millis(0));
        const RoundId first = at(match, 0).question->round;
        match.advance(Millis(5'000));
        match.advance(Millis(7'000));
        const Reply reply = testing::replyTo(*at(match, 7'000).question);
        QCOMPARE(match.answer(Seat::Host, first, reply, Millis(7'001)), Receipt::TooLate);
    }

    void runsOnAfterWhatCannotBeRead() {
        const std::vector<std::pair<int, Reply>> cases{{0, 4}, {0, -1}, {0, "0"},  {1, "año"},
                                                       {1, 0}, {1, ""}, {2, "  "}, {2, std::string(4'001, 'x')}};
        for (const auto& [number, reply] : cases) {
            Match match = listOf({testing::sampleQuestion(number)});
            QCOMPARE(match.answer(Seat::Host, 1, reply, Millis(10)), Receipt::Unreadable);
            QCOMPARE(match.phase(), Phase::Open);
            QCOMPARE(match.nextDeadline(), Millis(5'000));
        }
    }

    void hidesTheQuestionAndStopsTheClockWhilePaused() {
        Match match(testing::sampleSetup(), Mode::Solo, Millis(0));
        const ShownQuestion question = *at(match, 0).question;
        match.setPaused(true, Millis(1'000));
        QVERIFY(!at(match, 50'000).question && !match.nextDeadline());
        QCOMPARE(at(match, 50'000).timeLeft, Millis(4'000));
        QCOMPARE(match.answer(Seat::Host, 1, testing::replyTo(question), Millis(2'000)), Receipt::TooLate);

        match.setPaused(false, Millis(50'000));
        QCOMPARE(at(match, 50'000).question, question);
        answer(match, true, 50'500);
        QCOMPARE(at(match, 50'500).outcome->first->reaction, Millis(1'500));

        match.setPaused(true, Millis(51'000));
        match.setPaused(false, Millis(60'000));
        QCOMPARE(match.phase(), Phase::Revealed);
        QCOMPARE(match.nextDeadline(), Millis(61'500));
    }

    void givesExtraTimeInWholeSeconds() {
        MatchSetup setup = testing::sampleSetup();
        setup.timePercent = 150;
        QCOMPARE(at(Match(setup, Mode::Solo, Millis(0)), 0).timeLeft, Millis(8'000));
    }

    void endsAListByItselfAndCanPlayItAgain() {
        Match match = listOf({testing::sampleQuestion(7), testing::sampleQuestion(3)});
        QCOMPARE(at(match, 0).total, 2);
        answer(match, true, 0);
        match.advance(Millis(2'000));
        QCOMPARE(at(match, 2'000).question->text, "¿Repites? 3");
        answer(match, true, 2'000);
        match.advance(Millis(4'000));
        QCOMPARE(at(match, 4'000).ending, Ending::OutOfQuestions);
        QCOMPARE(at(match, 4'000).you.score, 2);
        QVERIFY(!match.nextDeadline());

        match.askRematch(Seat::Host, Millis(9'000));
        QCOMPARE(at(match, 9'000).question->text, "¿Repites? 7");
        QCOMPARE(at(match, 9'000).you.score, 0);
        QCOMPARE(at(listOf({}), 0).ending, Ending::OutOfQuestions);
    }
};

TRIADA_TEST(SoloTest)

} // namespace triada::trivia

#include "solo_test.moc"
