#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/terminal.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace triada {
namespace {

// The real program, in the plainest locale. Without a platform it has no display at all.
testing::TerminalRun runProgram(const QStringList& arguments, const QByteArray& input = {},
                                const QString& platform = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.insert("QT_QPA_PLATFORM", platform);
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(testing::programPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void playsTheExampleOfTheRules() {
        const auto run = runProgram(
            QString("arena play --lang es --player Ana:A@5,7 --player Beto:G@15,15 --player Caro:M@12,5").split(' '),
            "-1 -2 2\n");
        QVERIFY2(run.out.contains("\nDaño infringido: 4.5 – Vida Jugador 2: 35.5\n"), qPrintable(run.out));
        QCOMPARE(run.status, 0);
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(runProgram({"--version"}).out.startsWith("triada 2."));
        const QString help = runProgram({"--help", "--lang=es"}).out;
        for (const char* part :
             {"Uso: triada", "Opciones:", "bank check", "arena tournament", "puzzle solve", "--join"}) {
            QVERIFY2(help.contains(part), part);
        }
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"--game chess", "--solo --host 5000", "--game arena --solo", "--game puzzle --host 5000", "--host 70000",
              "--host x", "--class 0", "--class 8080 --solo", "--class 8080 --game puzzle",
              "--nick=", "--nick aaaaaaaaaaaaaaaaaaaaaaaaa", "chess"}) {
            QTest::newRow(line) << line;
        }
    }

    void refusesBadUsage() {
        QFETCH(QString, line);
        const auto run = runProgram(line.split(' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("triada --help"), qPrintable(run.err));
    }

    void takesPathsInAnyAlphabet() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("Año 2"));
        const QString path = QDir::toNativeSeparators(folder.filePath("Año 2/δοκιμή.xml"));
        QVERIFY(QFile::copy(testing::sourcePath("Trivia.xml"), path));
        const auto run = runProgram({"bank", "list", path, "--json"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QVERIFY(run.out.contains("¿"));
        QVERIFY(!run.out.contains('\r'));
    }

    void endsWithStatusOneOverABadBank() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Trivia.xml");
        const auto missing = runProgram({"--game", "trivia", "--bank", path}, {}, "offscreen");
        QCOMPARE(missing.status, 1);
        QVERIFY2(missing.err.contains("Trivia.xml") && missing.err.contains("does not exist"), qPrintable(missing.err));

        const QByteArray start = testing::readFile(testing::sourcePath("Trivia.xml")).left(5000);
        const auto cut = runProgram({"--game", "trivia", "--bank", testing::writeFile(path, start)}, {}, "offscreen");
        QCOMPARE(cut.status, 1);
        QVERIFY2(cut.err.contains(QString("Trivia.xml:%1:").arg(start.count('\n') + 1)), qPrintable(cut.err));
    }
};

TRIADA_TEST(ProcessTest)

} // namespace triada

#include "process_test.moc"
