#include "core/common/random.h"
#include "tests/services/web/support/phone.h"
#include "tests/support/files.h"
#include "tests/support/platform.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

#include <list>

namespace triada::testing {

#ifdef NDEBUG
constexpr int classKillCount = 100;
#else
constexpr int classKillCount = 10; // Each start is many times slower under the sanitizers.
#endif

// The real program, with a home of its own and no display.
class ServingProgram {
public:
    explicit ServingProgram(int questions) {
        QByteArray xml = "<trivia version='1' title='Sums'>";
        for (int number = 1; number <= questions; ++number) {
            xml += "<question type='single_choice' duration='600'><text>Question " + QByteArray::number(number) +
                   "</text><choice correct='true'>red</choice><choice>green</choice><choice>blue</choice></question>";
        }
        bank = writeFile(home_.filePath("bank.xml"), xml + "</trivia>");
    }
    ~ServingProgram() { kill(); }
    Q_DISABLE_COPY_MOVE(ServingProgram)

    // Returns the first line of its output.
    QString serve(const QStringList& arguments) {
        start(process, QStringList{"class", "serve", "--listen", "127.0.0.1"} + arguments);
        const bool spoke = eventually([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
        const QString link = spoke ? QString(process.readLine().trimmed()) : QString();
        port = static_cast<quint16>(QUrl(link).port(0));
        return link;
    }

    void kill() {
        process.kill();
        process.waitForFinished();
    }

    [[nodiscard]] QJsonObject report() const {
        QProcess reporter;
        start(reporter, {"class", "report", "last", "--json"});
        reporter.waitForFinished();
        return QJsonDocument::fromJson(reporter.readAllStandardOutput()).object();
    }

    QString bank;
    QProcess process;
    quint16 port = 0;

private:
    void start(QProcess& program, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TRIADA_HOME", home_.path());
        environment.remove("QT_QPA_PLATFORM");
        environment.remove("DISPLAY");
        program.setProcessEnvironment(environment);
        program.start(programPath(), arguments + QStringList{"--lang", "en"});
    }

    QTemporaryDir home_;
};

// Joins if it must, and then answers at random as fast as it is asked. It notes each answer that was acknowledged.
struct TirelessPupil {
    void play(Phone& phone, Random& random) {
        const int round = phone.view["round"].toInt();
        if (phone.phase() == u"door") {
            forgotten = forgotten || joined;
            phone.send({{"type", "join"}, {"name", name}});
            return;
        }
        joined = true;
        if (phone.phase() == u"asked") {
            forgotten = forgotten || acknowledged.contains(round);
            phone.send(phone.answer(random.below(3)));
        } else if (phone.phase() == u"revealed") {
            acknowledged.try_emplace(round,
                                     phone.question["choices"].toArray().at(phone.view["reply"].toInt()).toString());
            phone.send(phone.next());
        }
    }

    QString name;
    std::map<int, QString> acknowledged;
    bool joined = false;
    bool forgotten = false;
};

class ServeTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheLinkAndEndsOnASignal() {
        ServingProgram program(3);
        const QString link = program.serve({program.bank, "--port", "0", "--in-order", "--questions", "2"});
        QCOMPARE(link, QString("http://127.0.0.1:%1/").arg(program.port));
        Phone ana(program.port, tokenNumber(1));
        QVERIFY(ana.joinsAs("Ana"));
        QCOMPARE(ana.question["text"].toString(), "Question 1");
        QCOMPARE(ana.view["total"].toInt(), 2);
        QVERIFY(ana.view["ownPace"].toBool());

        SKIP_ON_WINDOWS("Qt cannot send a console program Ctrl+C.");
        program.process.terminate();
        QVERIFY(program.process.waitForFinished());
        QCOMPARE(program.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.process.exitCode(), 0);
        QCOMPARE(fetch(program.port, "/").status, 0);
    }

    void beginsWhenEnoughHaveJoined() {
        ServingProgram program(3);
        program.serve({program.bank, "--port", "0", "--pace", "auto", "--start-at", "2"});
        Phone ana(program.port, tokenNumber(1));
        QVERIFY(ana.joinsAs("Ana"));
        QCOMPARE(ana.phase(), "waiting");
        Phone beto(program.port, tokenNumber(2));
        QVERIFY(beto.joinsAs("Beto"));
        QVERIFY(ana.reaches("asked"));
        QVERIFY(!ana.view["ownPace"].toBool());
    }

    void asksOnTheTerminalBeforeASeatMoves() {
        ServingProgram program(3);
        program.serve({program.bank, "--port", "0"});
        QVERIFY(Phone(program.port, tokenNumber(1)).joinsAs("Ana"));
        Phone other(program.port, tokenNumber(2));
        QVERIFY(other.reaches("door"));
        for (const char* answer : {"\n", "y\n"}) {
            other.send({{"type", "claim"}, {"name", "Ana"}});
            QVERIFY(eventually([&] { return program.process.readAllStandardError().contains("“Ana”"); }));
            program.process.write(answer);
            QVERIFY(answer[0] == 'y' ? other.reaches("asked") : other.isRefused("denied"));
        }

        program.process.closeWriteChannel();
        Phone third(program.port, tokenNumber(3));
        QVERIFY(third.reaches("door"));
        third.send({{"type", "claim"}, {"name", "Ana"}});
        QVERIFY(third.isRefused("denied"));
    }

    void refusesBadArguments_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        for (const char* line :
             {"--port 0", "BANK --port 70000", "BANK --port 0 --pace fast", "BANK --port 0 --start-at 0",
              "BANK --port 0 --questions 0", "BANK --port 0 --listen nowhere"}) {
            QTest::newRow(line) << line << 2;
        }
        for (const char* line : {"missing.xml --port 0", "--resume last", "BANK --port 0 --resume 7"}) {
            QTest::newRow(line) << line << 1;
        }
    }

    void refusesBadArguments() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        ServingProgram program(1);
        QCOMPARE(program.serve(arguments.split(' ').replaceInStrings("BANK", program.bank)), "");
        QCOMPARE(program.process.exitCode(), status);
        QVERIFY(!program.process.readAllStandardError().isEmpty());
    }

    void noKillLosesAnAcknowledgedAnswer() {
        ServingProgram program(1000);
        Random random(1);
        std::vector<TirelessPupil> pupils{{"Ana"}, {"Beto"}, {"Caro"}, {"Dani"}, {"Eva"}};
        for (int kill = 0; kill < classKillCount; ++kill) {
            QVERIFY(
                !program.serve(kill == 0 ? QStringList{program.bank, "--port", "0"} : QStringList{"--resume", "last"})
                     .isEmpty());
            std::list<Phone> phones;
            int viewsLeft = random.between(1, 50);
            for (TirelessPupil& pupil : pupils) {
                Phone& phone = phones.emplace_back(program.port, tokenNumber(static_cast<int>(phones.size())));
                phone.onView = [&] {
                    pupil.play(phone, random);
                    if (--viewsLeft == 0) {
                        program.process.kill(); // While the other pupils' answers are on their way.
                    }
                };
            }
            QVERIFY(eventually([&] { return viewsLeft <= 0 && program.process.state() == QProcess::NotRunning; }));
#ifndef Q_OS_WIN // Wine can leave a socket of a killed program open.
            QVERIFY(std::ranges::all_of(phones, &Phone::isClosed));
#endif
        }

        std::map<QString, QJsonArray> stored;
        for (const QJsonValue pupil : program.report()["pupils"].toArray()) {
            stored[pupil["name"].toString()] = pupil["answers"].toArray();
        }
        std::size_t acknowledged = 0;
        for (const TirelessPupil& pupil : pupils) {
            QVERIFY2(!pupil.forgotten, qPrintable(pupil.name));
            for (const auto& [round, choice] : pupil.acknowledged) {
                QCOMPARE(stored[pupil.name].at(round)["given"][0].toString(), choice);
                ++acknowledged;
            }
        }
        qInfo("%d kills, %zu acknowledged answers kept", classKillCount, acknowledged);
        QVERIFY(acknowledged > classKillCount);
    }
};

TRIADA_TEST(ServeTest)

} // namespace triada::testing

#include "serve_test.moc"
