#include "core/arena/notation.h"
#include "core/arena/tactics.h"
#include "tests/core/arena/examples.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QTest>

#include <climits>

namespace triada::arena::examples {

class ArenaMatchTest : public QObject {
    Q_OBJECT

    // Chess, one cell at a time: the bit tricks are checked against this.
    static bool strikesSlowly(HeroClass heroClass, Cell from, Cell to, const CellSet& obstacles) {
        const auto [dx, dy] = to - from;
        const int length = std::max(std::abs(dx), std::abs(dy));
        const bool aligned = heroClass == warrior ? length == 1
                             : heroClass == mage  ? std::abs(dx) == std::abs(dy)
                                                  : dx == 0 || dy == 0;
        for (int along = 1; aligned && along < length; ++along) {
            if (obstacles.contains(from + Step{dx / length * along, dy / length * along})) {
                return false;
            }
        }
        return aligned && length > 0;
    }

private slots:
    void playsTheGivenExample() {
        const Match match(placed({{archer, {5, 7}}, {warrior, {15, 15}}, {mage, {12, 5}}}));
        const auto [next, events] = play(match, Turn{{-1, -2}, 2}).value();
        QCOMPARE(tagOf(next.fighter(0)), "0A");
        QCOMPARE(next.fighter(0).cell, (Cell{4, 5}));
        QCOMPARE(events.strike->damage.text(), "4.5");
        QCOMPARE(events.strike->left.text(), "35.5");
        QCOMPARE(next.current().id, 1);
    }

    void damageFollowsTheTable() {
        std::string table;
        for (const HeroClass attacker : heroClasses) {
            for (const HeroClass victim : heroClasses) {
                table += Rules::classic().damage(attacker, victim, false).text() + ' ';
            }
        }
        QCOMPARE(table, "3 2 6 4.5 4 2 1 4.5 3 ");
    }

    void refusesBadMoves() {
        const Match match(placed({{warrior, {1, 1}}, {mage, {2, 1}}}));
        QCOMPARE(match.refusalOf({3, 3}), Refusal::TooFar);
        QCOMPARE(match.refusalOf({INT_MIN, INT_MAX}), Refusal::TooFar);
        QCOMPARE(match.refusalOf({-2, 0}), Refusal::OffBoard);
        QCOMPARE(match.refusalOf({1, 0}), Refusal::CellTaken);
        QVERIFY(!match.refusalOf({5, 0})); // Over the mage.
        QVERIFY(!match.refusalOf({0, 0}));
    }

    void anImpossibleAttackCostsTheTurn() {
        const Match match(placed({{archer, {0, 0}}, {mage, {5, 0}}, {mage, {9, 0}}, {mage, {1, 1}}}));
        for (const PlayerId target : {0, 2, 3, 4, -1, 99}) { // Oneself, behind another, off the line, nobody.
            const auto [next, events] = play(match, Turn{{}, target}).value();
            QVERIFY(events.attackImpossible && !events.strike);
            QCOMPARE(events.miss, (Miss{target, target == 2 || target == 3}));
            QCOMPARE(next.current().id, 1);
        }
    }

    void theFallenLeaveAndAreSkipped() {
        Rules frail = Rules::classic();
        frail.stats[static_cast<int>(archer)].health = 5;
        Record record(placed({{warrior, {0, 0}}, {archer, {1, 0}}, {mage, {9, 8}}}, frail));
        QCOMPARE(record.play(Turn{{}, 1})->strike->left, Health{});
        QCOMPARE(record.match().current().id, 2);
        QVERIFY(record.play(Turn{}));
        QCOMPARE(record.match().round(), 2);
        QVERIFY(record.play(Turn{{1, 0}, 1})->attackImpossible);
        QCOMPARE(record.play(Resignation{})->winner, 0);
        QCOMPARE(record.play(Turn{}).error(), Refusal::MatchOver);
        QCOMPARE(tallies(record)[0].knockouts, 1);
        QVERIFY(tallies(record)[2].resigned);
    }

    void checksTheSetUp() {
        const auto faultWith = [](const Player& second) {
            return deal(Rules::classic(), {{"Ana", mage, {}, Cell{1, 1}}, second}, 0).error().fault;
        };
        QCOMPARE(faultWith({""}), SetupFault::NoName);
        QCOMPARE(faultWith({std::string(25, 'x')}), SetupFault::LongName);
        QCOMPARE(faultWith({"Beto", mage, {}, Cell{20, 0}}), SetupFault::OffBoard);
        QCOMPARE(faultWith({"Beto", mage, {}, Cell{1, 1}}), SetupFault::CellTaken);
        QCOMPARE(deal(Rules::classic(), {{"Ana"}}, 0).error().fault, SetupFault::PlayerCount);
    }

    void heroesStrikeLikeChessPieces() {
        QVERIFY(testing::holds([](Seed seed) {
            const Setup setup = anySetup(seed);
            const Match match(setup);
            const Fighter& self = match.current();
            const CellSet obstacles = match.obstaclesFor(self);
            const CellSet reach = self.hero().reach({self.cell}, obstacles);
            for (const Cell cell : CellSet::insideRing(0)) {
                RC_ASSERT(reach.contains(cell) == strikesSlowly(self.heroClass, self.cell, cell, obstacles));
            }
        }));
    }

    void dangerIsExactlyWhereTheEnemyCanStrike() {
        QVERIFY(testing::holds(
            [](Seed seed) {
                Setup setup = anySetup(seed);
                const Match match(setup);
                const CellSet threat = threatOf(match, match.fighter(1));
                for (const Cell cell : match.destinations(match.current())) {
                    const Match next = play(match, Turn{cell - match.current().cell}).value().match;
                    bool struck = false;
                    for (const Cell origin : next.destinations(next.current())) {
                        struck = struck || next.canStrike(origin, 0);
                    }
                    RC_ASSERT(struck == threat.contains(cell));
                }
            },
            40));
    }

    void noTwoHeroesEverShareACell() {
        QVERIFY(testing::holds([](Seed seed) {
            Random random(seed);
            Match match(anySetup(seed));
            for (int turn = 0; turn < 200 && !match.over(); ++turn) {
                match = play(match, anyCommand(match, random)).value().match;
                CellSet cells;
                for (const Fighter& fighter : match.fighters()) {
                    cells = fighter.standing() ? cells | CellSet{fighter.cell} : cells;
                }
                RC_ASSERT(cells.size() == match.standingCount());
                RC_ASSERT((cells == match.occupied() && (cells & match.terrain().rocks).empty()));
            }
        }));
    }

    void readsTurnsAsPeopleTypeThem() {
        for (const char* line : {"-1 -2 2", "\uFEFF \u22121\t\u20132\u00A0+2 \r", "-1, -2, 2", "-1 -2 2m"}) {
            QCOMPARE(parseCommand(line), Command(Turn{{-1, -2}, 2}));
        }
        QCOMPARE(parseCommand("Rendirse"), Command(Resignation{}));
        for (const char* line : {"", "1", "1 2 3 4", "1,5 2", "1.0 2", "a b", "1 2 x", "+-1 0", "99999999999 0"}) {
            QVERIFY2(!parseCommand(line), line);
        }
    }
};

TRIADA_TEST(ArenaMatchTest)

} // namespace triada::arena::examples

#include "match_test.moc"
