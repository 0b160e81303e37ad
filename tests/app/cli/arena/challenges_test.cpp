#include "app/cli/arena/commands.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "tests/support/terminal.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

namespace triada::cli {

class ChallengesCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QByteArray example_ =
        testing::readFile(testing::sourcePath("resources/challenges/04-keep-your-distance.challenge"));

    static testing::TerminalRun challenges(const QStringList& words = {}) {
        return testing::runInTerminal(arenaCommands(), QStringList{"arena", "challenges"} + words, {});
    }

    testing::TerminalRun check(const QByteArray& bytes) {
        return challenges({"--check", testing::writeFile(folder_.filePath("mine.challenge"), bytes)});
    }

private slots:
    void listsEveryFileWithItsPar() {
        const QJsonArray list = QJsonDocument::fromJson(challenges({"--json"}).out.toUtf8()).array();
        QCOMPARE(list.size(), QDir(testing::sourcePath("resources/challenges")).entryList({"*.challenge"}).size());
        QCOMPARE(list[3]["id"].toString(), "keep-your-distance");
        QCOMPARE(list[3]["topic"].toString(), "reach");
        QCOMPARE(list[3]["title"].toString(), "Keep your distance");
        QCOMPARE(list[3]["par"].toInt(), 2);
        QCOMPARE(list[1]["heroes"][1]["health"].toDouble(), 4.5);
    }

    void speaksSpanish() {
        const testing::InLanguage spanish(Language::Spanish);
        QVERIFY(challenges().out.simplified().startsWith("El alcance 1. Mueve y golpea par 1 2."));
    }

    void provesAFileHoweverItWasSaved() {
        const QString text = QString::fromUtf8(example_);
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {example_, utf16, text.toLatin1()}) {
            const auto run = check(bytes);
            QCOMPARE(run.status, 0);
            QCOMPARE(run.out, "-5 0 1\n0 0 1\n");
        }
    }

    void refusesAFileThatIsWrong_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("too low") << QByteArray("par 1") << "mine.challenge: Par is 1, but no win is that short.";
        QTest::newRow("too high") << QByteArray("par 3") << "mine.challenge: Par is 3, but it should be 2.";
        QTest::newRow("unreadable") << QByteArray("par two") << "mine.challenge:8: Par is a number of turns from 1";
        QTest::newRow("large") << QByteArray(70'000, ' ') << "at most 64 KiB";
    }

    void refusesAFileThatIsWrong() {
        QFETCH(QByteArray, line);
        QFETCH(QString, message);
        const auto run = check(QByteArray(example_).replace("par 2", line));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void saysThatAFileIsMissing() {
        QVERIFY(challenges({"--check", folder_.filePath("none")}).err.contains("There is no such file."));
    }
};

TRIADA_TEST(ChallengesCommandTest)

} // namespace triada::cli

#include "challenges_test.moc"
