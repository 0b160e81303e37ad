#include "core/arena/bots/bot.h"
#include "core/arena/review.h"
#include "tests/core/arena/examples.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena::examples {

class ArenaReviewTest : public QObject {
    Q_OBJECT

    using Kind = Reason::Kind;

    // Ana has Beto in her line of fire.
    static Record archerAndMage() { return Record(placed({{archer, {5, 5}}, {mage, {12, 5}}}, Rules::quick())); }

    static void playHint(Record& record) {
        QVERIFY(record.play(chooseTurn(record.match(), BotLevel::Hard, record.turnSeed())));
    }

private slots:
    void namesTheHarmNotDone() {
        Setup setup = placed({{archer, {5, 5}}, {mage, {19, 5}}, {warrior, {5, 19}}});
        QCOMPARE(reasonToPrefer(Match(setup), {{}, 1}, {}), (Reason{Kind::Strike, 1, {}, {9}}));
        QCOMPARE(reasonToPrefer(Match(setup), {{}, 1}, {{}, 2}), (Reason{Kind::HarderBlow, 1, {2}, {9}}));
        QCOMPARE(reasonToPrefer(Match(setup), {{}, 2}, {{}, 1}), (Reason{Kind::WorseThreat, 2, {4}, {12}}));
        setup.players[2].health = Health{1};
        QCOMPARE(reasonToPrefer(Match(setup), {{}, 2}, {{}, 1}), (Reason{Kind::Knockout, 2}));
        setup.players[1].health = Health{1};
        setup.players[2].health.reset();
        QCOMPARE(reasonToPrefer(Match(setup), {{}, 2}, {{}, 1}), (Reason{Kind::Spare, 1}));
    }

    void namesTheHarmNotSpared() {
        Rules rules = Rules::siege();
        rules.storm->firstRound = 1;
        const Match match(placed({{archer, {3, 5}}, {warrior, {10, 5}}}, rules, {.bushes = {{6, 5}}}));
        QCOMPARE(reasonToPrefer(match, {}, {{-3, 0}}), (Reason{Kind::Storm, 0, {10}}));
        QCOMPARE(reasonToPrefer(match, {}, {{2, 0}}), (Reason{Kind::OutOfReach, 1, {12}}));
        QCOMPARE(reasonToPrefer(match, {{3, 0}}, {{2, 0}}), (Reason{Kind::Cover, 1, {12}, {3}}));
    }

    void otherwiseNamesWhatPaysLater() {
        const Match match(placed({{archer, {3, 3}}, {warrior, {18, 12}}}, Rules::quick(), {.bushes = {{2, 3}}}));
        QCOMPARE(reasonToPrefer(match, {{-1, 0}}, {}).kind, Kind::Bush);
        QCOMPARE(reasonToPrefer(match, {{0, 4}}, {}), (Reason{Kind::NextStrike, 1}));
        QCOMPARE(reasonToPrefer(match, {{1, 1}}, {}).kind, Kind::Inward);
        QCOMPARE(reasonToPrefer(match, {{1, 0}}, {}).kind, Kind::Outlook);
    }

    void followingEveryHintIsNoMistake() {
        Record record = archerAndMage();
        while (!record.match().over()) {
            playHint(record);
        }
        QVERIFY(costliestTurns(record, 0).empty());
    }

    void findsTheOneBadTurnAmongGoodOnes() {
        Record record = archerAndMage();
        playHint(record);
        QVERIFY(record.play(Turn{}));
        QVERIFY(record.play(Turn{}));
        playHint(record);
        QVERIFY(record.play(Resignation{}));
        const std::vector<Mistake> mistakes = costliestTurns(record, 0);
        QCOMPARE(mistakes.size(), 1U);
        QCOMPARE(mistakes[0].turn, 2);
        QCOMPARE(mistakes[0].better.target, 1);
    }

    void keepsTheThreeCostliestOfOnePlayerInOrder() {
        const Record record = playedByBots(bots(3, BotLevel::Easy, Rules::siege(), 4), 36);
        const std::vector<Mistake> mistakes = costliestTurns(record, 1);
        QCOMPARE(std::ssize(mistakes), mostMistakes);
        QVERIFY(std::ranges::is_sorted(mistakes, {}, &Mistake::turn));
        for (const Mistake& mistake : mistakes) {
            QCOMPARE(record.history()[mistake.turn].actor, 1);
            QVERIFY(play(record.matchAfter(mistake.turn), mistake.better).has_value());
        }
        // A shorter record has fewer turns to choose from, so none of its three can cost more unless it is still there.
        const int least = std::ranges::min(mistakes, {}, &Mistake::cost).cost;
        for (const Mistake& early : costliestTurns(playedByBots(record.setup(), 18), 1)) {
            QCOMPARE(std::ranges::count(mistakes, early), early.cost >= least ? 1 : 0);
        }
    }

    void stopsWhenCancelled() {
        Record record = archerAndMage();
        QVERIFY(record.play(Turn{}));
        QCOMPARE(costliestTurns(record, 0).size(), 1U);
        const CancelToken cancel;
        cancel.cancel();
        QVERIFY(costliestTurns(record, 0, cancel).empty());
    }
};

TRIADA_TEST(ArenaReviewTest)

} // namespace triada::arena::examples

#include "review_test.moc"
