#include "tests/services/web/support/served_class.h"
#include "tests/support/files.h"
#include "tests/support/stage.h"
#include "ui/trivia/classroom/live/class_page.h"

#include <QApplication>
#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QTcpServer>

#include <sys/socket.h>

#include <cstdio>
#include <list>

// A stored class of 21 questions, of every type, played over loopback by phones in another process.
// Usage: bench_class [PUPILS [hold] [broadcast] [memory] [page]]; by default 500, and all four.
namespace triada {
namespace {

using testing::eventually;

double millisOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void await(const std::function<bool()>& condition) {
    if (!eventually(condition)) {
        qFatal("The class stalled.");
    }
}

void idle(Millis time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

QJsonValue someReply(const QJsonObject& question, int pupil) {
    const std::map<QString, QJsonValue> replies{
        {"single_choice", pupil % 3},
        {"numeric", QString::number(271828 + pupil % 7)},
        {"textual", QString("word %1").arg(pupil % 40)},
        {"multiple_choice", QJsonArray{pupil % 4}},
        {"ordering", QJsonArray{pupil % 2, 1 - pupil % 2, 2, 3}},
        {"matching", QJsonArray{pupil % 3, 1}},
        {"gaps", QJsonArray{QString("gap %1").arg(pupil % 9), "up"}},
    };
    return replies.at(question["kind"].toString());
}

// The other process. When the last phone has a question, it prints the time and the message. Then all answer at once.
int bePhones(quint16 port, int count) {
    std::list<testing::Phone> phones;
    int asked = 0;
    const auto answerAll = [&] {
        int pupil = 0;
        for (testing::Phone& phone : phones) {
            phone.send(phone.answer(someReply(phone.question, pupil++)));
        }
    };
    for (int pupil = 0; pupil < count; ++pupil) {
        testing::Phone& phone = phones.emplace_back(port, testing::tokenNumber(pupil));
        phone.onView = [&, pupil] {
            phone.heard.clear();
            if (phone.phase() == u"door") {
                phone.send({{"type", "join"}, {"name", QString("Pupil %1").arg(pupil)}});
            } else if (phone.phase() == u"asked" && phone.view.contains("question") && ++asked % count == 0) {
                std::printf("%f %s\n", millisOn(CLOCK_MONOTONIC), phone.lastView.constData());
                std::fflush(stdout);
                QTimer::singleShot(100, answerAll);
            }
        };
    }
    return QCoreApplication::exec();
}

struct Sending {
    double processorTime; // Of every thread.
    double delayToLast;
    QByteArray message;
};

class Phones {
public:
    Phones(quint16 port, int count) {
        process_.start(QCoreApplication::applicationFilePath(),
                       {"phones", QString::number(port), QString::number(count)});
    }
    ~Phones() {
        process_.kill();
        process_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Phones)

    Sending measure(const std::function<void()>& sendQuestion) {
        const double start = millisOn(CLOCK_MONOTONIC);
        const double used = millisOn(CLOCK_PROCESS_CPUTIME_ID);
        sendQuestion();
        await([&] { return process_.canReadLine(); });
        const double time = millisOn(CLOCK_PROCESS_CPUTIME_ID) - used;
        const QByteArray line = process_.readLine().trimmed();
        const qsizetype space = line.indexOf(' ');
        return {time, line.left(space).toDouble() - start, line.mid(space + 1)};
    }

private:
    QProcess process_;
};

struct RealClass {
    RealClass() {
        std::vector<trivia::Draft> drafts;
        for (int copy = 0; copy < 3; ++copy) {
            std::ranges::copy(testing::draftOfEachType(), std::back_inserter(drafts));
        }
        classroom = archive.create(testing::planOf(drafts));
        server = web::ClassServer::open(*classroom, clock, {0, QHostAddress::LocalHost}).value();
        port = server->port();
    }

    void play(int pupils, const std::function<void(const Sending&)>& afterQuestion = {}) const {
        const quiz::Record& record = classroom->record();
        Phones phones(port, pupils);
        await([&] { return record.playerCount() == pupils; });
        idle(Millis(300));
        for (int question = 0; question < record.questionCount(); ++question) {
            const Sending sending = phones.measure([&] { classroom->act().next(); });
            await([&] { return record.stage() == quiz::Stage::Revealed; });
            idle(Millis(300));
            classroom->act().next();
            idle(Millis(300));
            if (afterQuestion) {
                afterQuestion(sending);
            }
        }
        classroom->act().end();
        idle(Millis(1500));
    }

    QTemporaryDir folder{QDir::current().filePath("bench-class")}; // A real disk, which /tmp may not be.
    SystemClock clock;
    classroom::ClassArchive archive{folder.path(), clock,
                                    [](const QString& warning) { qFatal("%s", qPrintable(warning)); }};
    std::shared_ptr<classroom::Classroom> classroom;
    std::unique_ptr<web::ClassServer> server;
    quint16 port = 0;
};

// The longest gap between the ticks of a 1 ms timer, while the real page shows the class.
void measureHolds(int pupils) {
    RealClass real;
    testing::Stage stage;
    const Context context{stage.window, stage.preferences, stage.store, stage.sounds, real.clock, stage.seeds};
    stage.window.resize(1024, 768);
    stage.window.push(new trivia::ClassPage(context, real.classroom, std::move(real.server)));
    idle(Millis(500));

    const std::array clocks{CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID};
    std::array last{millisOn(clocks[0]), millisOn(clocks[1])};
    std::array longest{0.0, 0.0};
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        for (std::size_t index = 0; index < clocks.size(); ++index) {
            const double now = millisOn(clocks[index]);
            longest[index] = std::max(longest[index], now - std::exchange(last[index], now));
        }
    });
    ticks.start(1);
    real.play(pupils);
    std::printf("%d pupils: the window was held for at most %.1f ms, and %.1f ms of its thread's processor time\n",
                pupils, longest[0], longest[1]);
}

// One system call for each phone, with a frame that was built beforehand.
void measureBroadcast(int pupils) {
    const RealClass real;
    QTcpServer bare;
    bare.setMaxPendingConnections(pupils);
    bare.listen(QHostAddress::LocalHost);
    Phones barePhones(bare.serverPort(), pupils);
    std::vector<int> sockets;
    await([&] {
        while (QTcpSocket* socket = bare.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            socket->write("HTTP/1.1 101 Switching Protocols\r\n\r\n");
            sockets.push_back(static_cast<int>(socket->socketDescriptor()));
        }
        return std::ssize(sockets) == pupils;
    });

    std::array<std::vector<double>, 4> figures;
    real.play(pupils, [&](const Sending& ours) {
        const QByteArray size = QByteArray::fromHex(QByteArray::number(ours.message.size(), 16).rightJustified(4, '0'));
        const QByteArray frame = "\x81\x7E" + size + ours.message;
        const Sending theirs = barePhones.measure([&] {
            for (const int socket : sockets) {
                send(socket, frame.constData(), static_cast<std::size_t>(frame.size()), 0);
            }
        });
        figures[0].push_back(ours.processorTime);
        figures[1].push_back(theirs.processorTime);
        figures[2].push_back(ours.delayToLast);
        figures[3].push_back(theirs.delayToLast);
        idle(Millis(300));
    });
    std::printf("A question to %d, median: %.2f ms of processor time, against %.2f bare: %.2f times\n", pupils,
                median(figures[0]), median(figures[1]), median(figures[0]) / median(figures[1]));
    std::printf("The last had it after %.1f ms, against %.1f bare\n", median(figures[2]), median(figures[3]));
}

// In a process of its own, since memory that was freed is seldom given back.
int printPeakMemory(int pupils) {
    RealClass().play(pupils);
    const QByteArray status = testing::readFile("/proc/self/status");
    std::printf("%d", status.mid(status.indexOf("VmHWM:") + 6).simplified().split(' ').first().toInt());
    return 0;
}

void measureMemory(int most) {
    std::pair<int, int> before;
    for (const int pupils : {most / 10, most * 4 / 10, most * 7 / 10, most}) {
        QProcess host;
        host.start(QCoreApplication::applicationFilePath(), {"peak", QString::number(pupils)});
        host.waitForFinished(-1);
        const int peak = host.readAllStandardOutput().toInt();
        if (before.first > 0) {
            std::printf("From %d pupils to %d: %.1f KB more at the peak for each\n", before.first, pupils,
                        1.024 * (peak - before.second) / (pupils - before.first));
        }
        before = {pupils, peak};
    }
}

void measurePage(int /*pupils*/) {
    const testing::ServedClass served;
    qsizetype bodies = 0;
    qsizetype headers = 0;
    for (const QString& name : QDir(":/web").entryList()) {
        const QByteArray path = name == u"index.html" ? "/" : '/' + name.toUtf8();
        const testing::HttpReply file = testing::fetch(served.port(), path, "Accept-Encoding: gzip\r\n");
        bodies += file.body.size();
        headers += file.headers.size();
    }
    std::printf("The page: %.1f KB compressed, and %.1f KB of headers\n", double(bodies) / 1000,
                double(headers) / 1000);
}

} // namespace
} // namespace triada

int main(int argc, char** argv) {
    using namespace triada;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.info=false");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.value(0) == u"phones") {
        return bePhones(arguments.value(1).toUShort(), arguments.value(2).toInt());
    }
    if (arguments.value(0) == u"peak") {
        return printPeakMemory(arguments.value(1).toInt());
    }
    const std::pair<const char*, void (*)(int)> parts[] = {
        {"hold", measureHolds}, {"broadcast", measureBroadcast}, {"memory", measureMemory}, {"page", measurePage}};
    for (const auto& [name, measure] : parts) {
        if (arguments.size() < 2 || arguments.contains(name)) {
            measure(arguments.isEmpty() ? 500 : arguments[0].toInt());
        }
    }
    return 0;
}
