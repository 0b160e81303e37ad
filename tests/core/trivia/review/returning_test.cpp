#include "core/trivia/match/deck.h"
#include "core/trivia/match/question_key.h"
#include "core/trivia/review/daily.h"
#include "core/trivia/review/laps.h"
#include "core/trivia/review/mastery.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

namespace triada::trivia {

class ReturningTest : public QObject {
    Q_OBJECT

private slots:
    void dealsTheDailyRoundWhateverTheBanksOrder() {
        std::vector<QuestionPtr> bank = testing::sampleSetup(35).questions;
        const std::vector<QuestionPtr> round = dailyQuestions(bank, 2'461'400);
        QCOMPARE(round.size(), 10U);
        std::ranges::reverse(bank);
        QVERIFY(dailyQuestions(bank, 2'461'400) == round);
    }

    void repeatsNoDailyQuestionUntilTheBankIsShuffledAnew() {
        const std::vector<QuestionPtr> bank = testing::sampleSetup(35).questions;
        std::set<QuestionPtr> asked;
        for (const Day day : {300, 301, 302}) {
            const std::vector<QuestionPtr> round = dailyQuestions(bank, day);
            asked.insert(round.begin(), round.end());
        }
        QCOMPARE(asked.size(), 30U);
    }

    void keepsTheRunUntilADayHasPassedUnplayed() {
        const std::vector<Day> played{1, 3, 4, 5};
        QCOMPARE(runOf(played, 5).inARow, 3);
        QCOMPARE(runOf(played, 6).inARow, 3);
        QCOMPARE(runOf(played, 7).inARow, 0);
        QCOMPARE(runOf(played, 7).inAll, 4);
    }

    void takesAStepOnlyWhenTheQuestionIsRipe() {
        std::vector<PastAnswer> history;
        for (const auto& [day, steps] : {std::pair(10, 1), {10, 1}, {11, 2}, {16, 2}, {17, 3}, {99, 3}}) {
            history.push_back({"q", true, day});
            QCOMPARE(graspsAfter(history).at("q").steps, steps);
        }
        history.push_back({"q", false, 100});
        QCOMPARE(graspsAfter(history).at("q").steps, 0);
    }

    void showsTheFirstStepAndLosesNothingWithTime() {
        const std::vector<QuestionPtr> bank = testing::sampleSetup(200).questions;
        const Grasps grasps{{keyOf(*bank[0]), {1, 5}}};
        QCOMPARE(masteryOf(grasps, bank, 4).byCategory.at("Eco"), 1);
        QVERIFY(masteryOf(grasps, bank, 4).ripe.empty());
        QCOMPARE(masteryOf(grasps, bank, 5000).ofAll, 1);
        QCOMPARE(masteryOf(grasps, bank, 5000).ripe.size(), 1U);
    }

    void asksWholeLapsHoweverTheyAreCutIntoSittings() {
        const std::vector<QuestionPtr> bank = testing::sampleSetup(10).questions;
        Random random(3);
        std::vector<LapMark> kept;
        std::vector<QuestionPtr> asked;
        for (int sitting = 0; sitting < 200; ++sitting) {
            Laps laps(kept);
            Deck deck(bank, Order::Endless, laps.opening(bank, Random(random.next())));
            for (int left = random.between(1, 14); left > 0; --left) {
                asked.push_back(deck.draw(random));
                kept.push_back(laps.mark(keyOf(*asked.back()), true));
            }
        }
        QVERIFY(std::ranges::adjacent_find(asked) == asked.end());
        for (auto lap = asked.begin(); asked.end() - lap >= 10; lap += 10) {
            QCOMPARE(std::set<QuestionPtr>(lap, lap + 10).size(), 10U);
        }
    }

    void keepsTheSeedsDealForANewPlayer() {
        QVERIFY(Laps(std::vector<LapMark>()).opening(testing::sampleSetup().questions, Random(1)).empty());
    }
};

TRIADA_TEST(ReturningTest)

} // namespace triada::trivia

#include "returning_test.moc"
