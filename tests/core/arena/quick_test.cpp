#include "core/arena/bots/bot.h"
#include "core/arena/notation.h"
#include "core/arena/record_file.h"
#include "core/arena/tournament.h"
#include "tests/core/arena/examples.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena::examples {

class ArenaQuickTest : public QObject {
    Q_OBJECT

private slots:
    void ruleSetsAndLevelsHaveNames() {
        for (const RuleSet ruleSet : ruleSets) {
            QCOMPARE(Rules::of(ruleSet).ruleSet(), ruleSet);
            QCOMPARE(parseRuleSet(keywordOf(ruleSet)), ruleSet);
        }
        QCOMPARE(parseRuleSet("Quick"), RuleSet::Quick);
        QCOMPARE(parseBotLevel("careful"), BotLevel::Careful);
        QVERIFY(!parseRuleSet("fast"));
    }

    void theLastRoundFollowsFromTheFigures() {
        QCOMPARE(Rules::quick().lastRound(), 15);
        QCOMPARE(Rules::siege().lastRound(), 31);
        QVERIFY(!Rules::classic().lastRound());
    }

    void twoWhoWaitInTheMiddleLastExactlyThatLong() {
        Record record(placed({{warrior, {9, 9}}, {mage, {10, 10}}}, Rules::quick()));
        while (!record.match().over()) {
            QVERIFY(record.play(Turn{}));
        }
        QCOMPARE(record.match().round(), 15);
    }

    void noMatchPassesRound15WhateverIsPlayed() {
        QVERIFY(testing::holds(
            [](Seed seed) {
                Random random(seed);
                Match match(bots(random.between(minPlayers, maxPlayers), BotLevel::Careful, Rules::quick(), seed));
                while (!match.over()) {
                    Turn peaceful = chooseTurn(match, BotLevel::Careful, random.next());
                    peaceful.target.reset();
                    match = play(match, random.chance(90) ? peaceful : anyCommand(match, random)).value().match;
                    RC_ASSERT(match.round() <= 15);
                }
            },
            30));
    }

    void aBlowHoldsTheTermsOfItsDamage() {
        const Terrain garden{.bushes = {{9, 5}}};
        const Match match(placed({{archer, {5, 5}}, {mage, {9, 5}}, {warrior, {5, 9}}}, Rules::quick(), garden));
        const Events covered = play(match, Turn{{}, 1})->events;
        QCOMPARE(covered.blow, (Blow{8, 4, 5, Matchup::Advantage}));
        QCOMPARE(covered.strike->damage.text(), "1.5");
        QCOMPARE(play(match, Turn{{}, 2})->events.blow, (Blow{8, 5, 0, Matchup::Disadvantage}));
        QVERIFY(!play(match, Turn{{1, 1}, 1})->events.blow);
    }

    void carefulStandsBetweenGreedyAndHard() {
        const auto winsOf = [](BotLevel stronger, BotLevel weaker, int games) {
            return runTournament({Rules::quick(), {{stronger, mage}, {weaker, mage}}, games, 1}, 2).wins[0];
        };
        QVERIFY(winsOf(BotLevel::Careful, BotLevel::Greedy, 100) >= 75);
        QVERIFY(winsOf(BotLevel::Hard, BotLevel::Careful, 8) >= 6);
    }

    void aMatchIsSavedInTheOldestVersionThatHoldsIt() {
        for (const BotLevel level : botLevels) {
            const Record record = playedByBots(bots(3, level, Rules::quick(), 1), 2);
            std::string text = writeRecord(record);
            QVERIFY(text.starts_with(level == BotLevel::Careful ? "triada-arena 2\n" : "triada-arena 1\n"));
            QCOMPARE(readRecord(text).value(), record);
            text[text.find('\n') - 1] = '3';
            QCOMPARE(readRecord(text).error().fault, RecordFault::NewerVersion);
        }
    }
};

TRIADA_TEST(ArenaQuickTest)

} // namespace triada::arena::examples

#include "quick_test.moc"
