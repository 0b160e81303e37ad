#include "core/arena/bots/bot.h"
#include "core/arena/challenges/challenge_file.h"
#include "core/arena/challenges/shortest_win.h"
#include "core/arena/tactics.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <map>
#include <set>

namespace triada::arena {

class ParTest : public QObject {
    Q_OBJECT

    // Ways to play without an idea.
    enum class Naive {
        Hasty,    // The hardest blow, from the nearest cell that allows it, or else towards the nearest foe.
        Charging, // As near to a foe as can be, striking whoever is then in reach.
        Greedy,   // As the foes play.
    };

    std::vector<Challenge> challenges_;

    // Through the record, as the game itself plays it.
    static void playRound(Record& record, const Turn& turn) {
        record.play(turn).value();
        while (verdictOf(record.match()) == Verdict::Open && record.currentPlayer().bot) {
            record.play(chooseTurn(record.match(), BotLevel::Greedy, record.turnSeed())).value();
        }
    }

    static int squaredDistanceToAFoe(const Match& match, Cell cell) {
        int nearest = 2 * boardSize * boardSize;
        for (const Fighter& foe : match.fighters()) {
            if (const Step step = foe.cell - cell; isEnemy(foe, match.current())) {
                nearest = std::min(nearest, step.dx * step.dx + step.dy * step.dy);
            }
        }
        return nearest;
    }

    static Turn naiveTurn(const Record& record, Naive naive) {
        const Match& match = record.match();
        if (naive == Naive::Greedy) {
            return chooseTurn(match, BotLevel::Greedy, record.turnSeed());
        }
        std::map<std::pair<int, int>, Turn> byRank;
        for (const Cell cell : match.destinations(match.current())) {
            Turn turn{cell - match.current().cell, std::nullopt};
            int worth = 0;
            for (const Wound& wound : strikesFrom(match, cell)) {
                if (const int its = wound.fatal() ? 1000 : wound.damage.halves; its > worth) {
                    worth = its;
                    turn.target = wound.victim;
                }
            }
            const int distance = squaredDistanceToAFoe(match, cell);
            byRank.emplace(naive == Naive::Charging ? std::pair(distance, -worth)
                                                    : std::pair(-worth, worth > 0 ? turn.step.length() : distance),
                           turn);
        }
        return byRank.begin()->second;
    }

    static bool makesPar(const Challenge& challenge, Naive naive) {
        Record record(challenge.setup);
        for (int turn = 0; turn < challenge.par && verdictOf(record.match()) == Verdict::Open; ++turn) {
            playRound(record, naiveTurn(record, naive));
        }
        return verdictOf(record.match()) == Verdict::Won;
    }

    // The rules and nothing else: every step with every target in reach, and no position skipped.
    static bool plainSearchWins(const Record& record, int turns) {
        const Match& match = record.match();
        if (verdictOf(match) != Verdict::Open || turns == 0) {
            return verdictOf(match) == Verdict::Won;
        }
        for (const Cell cell : match.destinations(match.current())) {
            std::vector<std::optional<PlayerId>> targets{std::nullopt};
            for (const Wound& wound : strikesFrom(match, cell)) {
                targets.emplace_back(wound.victim);
            }
            for (const auto& target : targets) {
                Record next = record;
                playRound(next, {cell - match.current().cell, target});
                if (plainSearchWins(next, turns - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    // Weak heroes with short moves, close together, so that the plain search can see three turns ahead.
    static Setup smallSkirmish(Random& random) {
        Setup setup{Rules::siege(), {}, {}, random.next()};
        setup.rules.moveRange = 1;
        setup.rules.storm = random.chance(50) ? std::optional(Storm{-7, 1, 2}) : std::nullopt;
        CellSet vacant = CellSet::insideRing(8);
        const auto take = [&] {
            const Cell cell = vacant.pick(random);
            vacant.erase(cell);
            return cell;
        };
        setup.terrain = {{take()}, {take(), take()}};
        for (int seat = 0, seats = random.between(2, 3); seat < seats; ++seat) {
            setup.players.push_back({"x", random.pick(heroClasses),
                                     seat == challenger ? std::nullopt : std::optional(BotLevel::Greedy), take(),
                                     Health{random.between(1, 18)}});
        }
        return setup;
    }

private slots:
    void initTestCase() {
        const QDir folder(testing::sourcePath("resources/challenges"));
        for (const QString& name : folder.entryList({"*.challenge"}, QDir::Files, QDir::Name)) {
            const auto challenge = readChallenge(testing::readFile(folder.filePath(name)).toStdString());
            QVERIFY2(challenge.has_value(), qPrintable(name));
            challenges_.push_back(*challenge);
        }
    }

    void theyRunFromOneBlowToFourTurnsAgainstTwo() {
        std::set<std::string> ids;
        for (const Challenge& challenge : challenges_) {
            QVERIFY2(ids.insert(challenge.id).second, challenge.id.c_str());
        }
        QVERIFY(challenges_.size() >= 24);
        QVERIFY(std::ranges::is_sorted(challenges_, {}, &Challenge::topic));
        for (const Topic topic : topics) {
            QVERIFY(std::ranges::count(challenges_, topic, &Challenge::topic) >= 4);
        }
        QCOMPARE(challenges_.front().par, 1);
        QCOMPARE(challenges_.back().par, 4);
        QCOMPARE(challenges_.back().setup.players.size(), 3U);
    }

    void everyParIsTheShortestWin() {
        for (const Challenge& challenge : challenges_) {
            Record record(challenge.setup);
            const std::vector<Turn> win = shortestWin(record, challenge.par);
            QVERIFY2(std::ssize(win) == challenge.par, challenge.id.c_str());
            for (const Turn& turn : win) {
                playRound(record, turn);
            }
            QVERIFY2(verdictOf(record.match()) == Verdict::Won, challenge.id.c_str());
            QCOMPARE(turnsOfChallenger(record), challenge.par);
        }
    }

    // So the first move can be reasoned out, and is no guess at how the foes break ties.
    void theFirstMoveMakesParUnderOtherSeedsToo() {
        for (const Challenge& challenge : challenges_) {
            const Turn first = shortestWin(Record(challenge.setup), challenge.par).at(0);
            for (const Seed seed : {100, 101, 102}) {
                Setup setup = challenge.setup;
                setup.seed = seed;
                Record record(setup);
                playRound(record, first);
                const Verdict verdict = verdictOf(record.match());
                const bool wins = verdict == Verdict::Open ? !shortestWin(record, challenge.par - 1).empty()
                                                           : verdict == Verdict::Won;
                QVERIFY2(wins, challenge.id.c_str());
            }
        }
    }

    void naivePlayMissesPar() {
        for (const Challenge& challenge : challenges_) {
            const char* id = challenge.id.c_str();
            const bool hasty = makesPar(challenge, Naive::Hasty);
            const bool charging = makesPar(challenge, Naive::Charging);
            if (challenge.par > 1) {
                QVERIFY2(!hasty, id);
                QVERIFY2(!charging, id);
                continue;
            }
            // One turn can only ask for the right cell. The very first challenge asks just for a move.
            QVERIFY2(shortestWin(Record(challenge.setup), 1).at(0).step != Step{}, id);
            const bool anyWayWins = hasty && charging && makesPar(challenge, Naive::Greedy);
            QVERIFY2(anyWayWins == (&challenge == &challenges_.front()), id);
        }
    }

    void theSearchSkipsNoWin() {
        constexpr int depth = 3;
        Random random(1);
        std::array<int, depth + 1> lengths{};
        for (int position = 0; position < 120; ++position) {
            const Record record(smallSkirmish(random));
            const int length = static_cast<int>(shortestWin(record, depth).size());
            QVERIFY(!plainSearchWins(record, length == 0 ? depth : length - 1));
            QVERIFY(length == 0 || plainSearchWins(record, length));
            ++lengths[length];
        }
        QVERIFY(std::ranges::min(lengths) > 0);
    }

    void aCancelledSearchGivesNothing() {
        const CancelToken cancel;
        cancel.cancel();
        QVERIFY(shortestWin(Record(challenges_.front().setup), 1, cancel).empty());
    }

    void starsAreForWinningParAndNoHint() {
        QCOMPARE(starsForWin(3, 2, 0), 1);
        QCOMPARE(starsForWin(2, 2, 1), 2);
        QCOMPARE(starsForWin(2, 2, 0), 3);
    }
};

TRIADA_TEST(ParTest)

} // namespace triada::arena

#include "par_test.moc"
