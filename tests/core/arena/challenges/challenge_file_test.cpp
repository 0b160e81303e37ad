#include "core/arena/challenges/challenge_file.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena {

class ChallengeFileTest : public QObject {
    Q_OBJECT

    using Fault = ChallengeFault;

    // The map's rows are lines 14 to 33.
    static QByteArray example() {
        const QByteArray head = "triada-challenge 1\nid an-example\ntopic bushes\ntitle es Un ejemplo\n"
                                "title en An example\nlesson es Mira bien.\nlesson en Look well.\npar 2\nseed 7\n"
                                "storm 6 2\nhero A 9\nhero M 4.5\nmap\n";
        const QByteArray rest = QByteArray(" .").repeated(boardSize - 4) + '\n';
        return head + "0* # * 1" + rest + QByteArray(". . . ." + rest).repeated(boardSize - 1);
    }

    static auto read(const QByteArray& text) { return readChallenge(text.toStdString()); }

private slots:
    void readsEveryLine() {
        const Challenge challenge = read(example()).value();
        QCOMPARE(challenge.id, "an-example");
        QCOMPARE(challenge.topic, Topic::Bushes);
        QCOMPARE(challenge.title, (Bilingual{"Un ejemplo", "An example"}));
        QCOMPARE(challenge.lesson, (Bilingual{"Mira bien.", "Look well."}));
        QCOMPARE(challenge.par, 2);
        QCOMPARE(challenge.setup.seed, 7U);
        QCOMPARE(challenge.setup.terrain, (Terrain{{Cell{1, 0}}, {Cell{0, 0}, Cell{2, 0}}}));
        QCOMPARE(challenge.setup.players[0].bot, std::nullopt);
        QCOMPARE(challenge.setup.players[1].bot, BotLevel::Greedy);

        const Match match(challenge.setup);
        QCOMPARE(match.fighter(0), (Fighter{0, HeroClass::Archer, {0, 0}, Health::points(9)}));
        QCOMPARE(match.fighter(1), (Fighter{1, HeroClass::Mage, {3, 0}, Health{9}}));
        QCOMPARE(match.shelter(), CellSet::insideRing(6));
        QCOMPARE(match.shelter(1), CellSet::insideRing(6));
        QCOMPARE(match.shelter(2), CellSet::insideRing(7));
    }

    void takesItAsPeopleTypeIt() {
        const QByteArray typed =
            "\uFEFF\n" + example().replace("M 4.5", "mago\t4,5 ").replace(" ", "  ").replace("\n", "\r\n\r\n");
        QCOMPARE(read(typed).value(), read(example()).value());
    }

    void namesTheLineAndTheCause() {
        struct Case {
            QByteArray before;
            QByteArray after;
            ChallengeError error;
        };
        const std::vector<Case> cases{
            {"triada-challenge 1", "triada-arena 1", {Fault::NotAChallenge, 1}},
            {"triada-challenge 1", "triada-challenge 2", {Fault::NewerVersion, 1}},
            {"par 2", QByteArray(maxChallengeBytes, ' '), {Fault::TooLarge, 1}},
            {"id an-example", "id An example", {Fault::BadId, 2}},
            {"topic bushes", "topic trees", {Fault::BadTopic, 3}},
            {"title en", "title fr", {Fault::BadText, 5}},
            {"title en An example", "title en", {Fault::BadText, 5}},
            {"title en", "title es", {Fault::Repeated, 5, "title es"}},
            {"lesson en Look well.", "", {Fault::Missing, 13, "lesson en"}},
            {"par 2", "turns 2", {Fault::UnknownKeyword, 8, "turns"}},
            {"par 2", "par 5", {Fault::BadPar, 8}},
            {"seed 7", "seed -7", {Fault::BadSeed, 9}},
            {"storm 6 2", "storm 6", {Fault::BadStorm, 10}},
            {"storm 6 2", "storm 6 0", {Fault::BadStorm, 10}},
            {"A 9", "X 9", {Fault::BadHero, 11}},
            {"A 9", "A 0", {Fault::BadHero, 11}},
            {"A 9", "A -0.5", {Fault::BadHero, 11}},
            {"A 9", "A 4.25", {Fault::BadHero, 11}},
            {"A 9", "A 40.5", {Fault::BadHero, 11}},
            {"hero A 9", "", {Fault::HeroCount, 13}},
            {"hero A 9\n", QByteArray("hero A 9\n").repeated(4), {Fault::HeroCount, 15}},
            {"map\n", "map 1\n", {Fault::UnknownKeyword, 13, "map 1"}},
            {"# *", "#", {Fault::BadRow, 14}},
            {"# *", "# x", {Fault::BadMark, 14, "x"}},
            {"# *", "# 2", {Fault::BadMark, 14, "2"}},
            {"# *", "# 0", {Fault::Repeated, 14, "0"}},
            {"* 1", "* .", {Fault::HeroNotOnMap, 33, "1"}},
        };
        for (const auto& [before, after, error] : cases) {
            const auto challenge = read(example().replace(before, after));
            QVERIFY2(!challenge, after.left(40));
            QVERIFY2(challenge.error() == error, after.left(40));
        }
        QCOMPARE(read(example() + "par 3\n").error(), (ChallengeError{Fault::RowCount, 34}));
    }

    void refusesAFileCutShortAnywhere() {
        const QByteArray whole = example().trimmed();
        for (qsizetype size = 0; size < whole.size(); size += 3) {
            QVERIFY(!read(whole.left(size)));
        }
    }
};

TRIADA_TEST(ChallengeFileTest)

} // namespace triada::arena

#include "challenge_file_test.moc"
