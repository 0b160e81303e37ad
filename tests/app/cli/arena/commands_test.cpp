#include "app/cli/arena/commands.h"
#include "services/common/language.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/terminal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace triada::cli {

class ArenaCommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* example = "play --player Ana:A@5,7 --player Beto:G@15,15 --player Caro:M@12,5";

    static testing::TerminalRun arena(const QString& words, const QByteArray& input = {},
                                      const QStringList& more = {}) {
        return testing::runInTerminal(arenaCommands(), ("arena " + words).split(' ') + more, input);
    }

private slots:
    void cleanup() { useLanguage(Language::English); }

    void printsTheGivenMessagesExactly() {
        useLanguage(Language::Spanish);
        const auto run = arena(example, "-1 -2 2\n0 0 0\nrendirse\nr\n");
        const QStringList lines = run.out.split('\n');
        QCOMPARE(run.status, 0);
        QVERIFY(lines.contains("Daño infringido: 4.5 – Vida Jugador 2: 35.5"));
        QVERIFY(lines.contains("Ataque imposible"));
        QVERIFY(run.err.contains("1G Beto intentó atacar, pero 0A está fuera de alcance."));
        QVERIFY(lines.contains("Ganaste Beto!"));
        QVERIFY(lines.contains(" 7  .  .  .  .  . 0A  .  .  .  .  .  .  .  .  .  .  .  .  .  ."));
    }

    void takesInputAsPeopleSaveIt() {
        const QString clean = arena(example, "-1 -2 2\n1 0\n").out;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"-1 -2 2\r\n1 0\r\n");
        for (const QByteArray& input :
             {QByteArray("\uFEFF\r\n \u22121  \u22122\t2 \r\n\r\n+1 0"), QByteArray("-1 -2 2\r1 0\r"), utf16}) {
            QCOMPARE(arena(example, input).out, clean);
        }
    }

    void aRefusedLineSaysWhyAndCostsNothing() {
        const auto run = arena(example, "3 3\nhello\n-1 -2 2\n");
        QVERIFY(run.err.contains("Line 1, “3 3”: Too far"));
        QVERIFY(run.err.contains("Line 2, “hello”: A turn is"));
        QCOMPARE(run.out, arena(example, "-1 -2 2\n").out);
    }

    void asksForThePlayers() {
        const auto run = arena("play", "11\n2\nAna María\nx\narquero\n\x1b[2JBeto\ng\nresign\n");
        QVERIFY(run.err.contains("from 2 to 10 players") && run.err.contains("Type G, M or A."));
        QVERIFY(run.out.contains("0A Ana María resigns.\nYou won, [2JBeto!"));
        QCOMPARE(arena("play", "2\nAna\n").status, 0);
    }

    void reportsBadUsage() {
        for (const char* words :
             {"play --player Ana:A", "play --player Ana:X --player B:G", "play --player A:A@5 --player B:G",
              "play --player A:A@20,0 --player B:G", "play --player A:A@1,1 --player B:G@1,1", "play --rules chess",
              "play --bot wise:G --bot easy:M", "tournament --seat hard:G --games 1",
              "tournament --seat easy:G --seat easy:M", "tournament --seat easy:G --seat easy:M --games 0"}) {
            QVERIFY2(arena(words).status == 2, words);
        }
    }

    void savesResumesAndReplays() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("match.arena");
        QCOMPARE(arena(example, "-1 -2 2\n", {"--save", path}).status, 0);
        QCOMPARE(arena(example, "", {"--save", path}).status, 1); // Never over another match.
        QVERIFY(arena("play", "r\nr\n", {"--resume", path, "--save", path}).out.contains("You won, Ana!"));
        QCOMPARE(arena("play", "", {"--resume", path}).status, 1);
        const QString replay = arena("replay", "", {path}).out;
        QVERIFY(replay.contains("Player 2: 35.5") && replay.contains("You won, Ana!"));

        testing::writeFile(path, testing::readFile(path).replace("turn 2 resign", "turn 2 0 0"));
        const auto refused = arena("replay", "", {path});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("Turn 2 (line 15)"));
    }

    void botsPlayTheirOwnTurns() {
        QVERIFY(arena("play --bot easy:G --bot greedy:M --rules siege --seed 1").out.contains("You won, Ember!"));
    }

    void showsTheSumOfABlowApartFromTheTurns() {
        const auto run = arena(example, "-1 -2 2\n");
        QVERIFY(run.err.contains("(attack 7 − defence 4) × advantage 1.5 = 4.5"));
        QVERIFY(!run.out.contains("defence"));
    }

    void takesEveryRuleSetAndLevel() {
        const auto run = arena("tournament --seat careful:A --seat easy:G --games 3 --rules quick --seed 1 --json");
        const QJsonObject result = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QCOMPARE(result["seats"][0]["level"].toString(), "careful");
        QVERIFY(result["longest"].toInt(99) <= 15);
        QVERIFY(arena("play --bot careful:G --bot easy:M --rules QUICK --seed 1").out.contains("health 12"));
        for (const char* command : {"play --help", "tournament --help"}) {
            const QString help = arena(command).out.simplified();
            QVERIFY(help.contains("classic, siege or quick"));
            QVERIFY(help.contains("easy, greedy, careful or hard"));
        }
    }

    void printsATournament() {
        const QString words = "tournament --seat greedy:A --seat greedy:G --games 20 --seed 1";
        const auto run = arena(words + " --json");
        const QJsonObject result = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QCOMPARE(result["games"].toInt(), 20);
        QCOMPARE(result["unfinished"].toInt(-1), 0);
        QVERIFY(result["longest"].toInt() >= 7);
        QCOMPARE(result["seats"][1]["level"].toString(), "greedy");
        QCOMPARE(result["seats"][1]["class"].toString(), "G");
        QCOMPARE(result["seats"][1]["wins"].toInt(), 20);
        QVERIFY(run.err.contains("20 of 20"));
        QVERIFY(arena(words).out.contains("83.9% – 100.0%"));
    }
};

TRIADA_TEST(ArenaCommandsTest)

} // namespace triada::cli

#include "commands_test.moc"
