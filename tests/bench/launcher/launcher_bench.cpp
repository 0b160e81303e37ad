// Starts the launcher and an empty Qt Widgets window in turn, and compares them. It needs a display.
// Arguments go to triada, as in: launcher_bench --game puzzle

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr int rounds = 41;
constexpr int idleSeconds = 5;

using Samples = std::vector<double>;

class Subject {
public:
    Subject(const QString& program, const QStringList& arguments, const QString& home) {
        const QDir folder(QCoreApplication::applicationDirPath());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_PLUGIN_PATH", folder.filePath("probes"));
        environment.insert("QT_QPA_GENERIC_PLUGINS", "FirstPaint");
        environment.insert("XDG_CONFIG_HOME", home);
        environment.insert("XDG_DATA_HOME", qEnvironmentVariable("XDG_DATA_HOME", home));
        process_.setProcessEnvironment(environment);
        process_.setProgram(folder.filePath(program));
        process_.setArguments(arguments);
    }

    void measureStart() {
        start();
        shown.push_back(millisecondsUntil("shown"));
        painted.push_back(millisecondsUntil("painted"));
        settled.push_back(painted.back());
        while (process_.canReadLine() || process_.waitForReadyRead(150)) {
            settled.back() = millisecondsUntil("painted");
        }
        mebibytes.push_back(statusFigure("VmRSS") / 1024);
        stop();
    }

    // A timer that fires shows as the main thread giving up the processor once more.
    double wakeUpsWhileIdle() {
        start();
        QThread::sleep(2);
        const double before = statusFigure("voluntary_ctxt_switches");
        QThread::sleep(idleSeconds);
        const double after = statusFigure("voluntary_ctxt_switches");
        stop();
        return after - before;
    }

    Samples shown;
    Samples painted;
    Samples settled;
    Samples mebibytes;

private:
    void start() {
        sinceStart_.start();
        process_.start();
    }

    double millisecondsUntil(const QByteArray& stage) {
        while (!process_.canReadLine() || process_.readLine().trimmed() != stage) {
            if (!process_.canReadLine() && !process_.waitForReadyRead()) {
                qFatal("No window was %s: %s", stage.constData(), process_.readAllStandardError().constData());
            }
        }
        return static_cast<double>(sinceStart_.nsecsElapsed()) / 1e6;
    }

    void stop() {
        process_.kill();
        process_.waitForFinished();
        QThread::msleep(50);
    }

    [[nodiscard]] double statusFigure(const QString& name) const {
        QFile status(QString("/proc/%1/status").arg(process_.processId()));
        if (!status.open(QIODevice::ReadOnly)) {
            qFatal("The program ended by itself.");
        }
        return QRegularExpression('\n' + name + ":\\s*(\\d+)").match(QString(status.readAll())).captured(1).toDouble();
    }

    QProcess process_;
    QElapsedTimer sinceStart_;
};

double median(Samples values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void compare(const char* measure, const Samples& empty, const Samples& triada) {
    std::printf("%-24s%8.1f  %8.1f  %6.2f\n", measure, median(empty), median(triada), median(triada) / median(empty));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir home;
    Subject empty("empty_window", {}, home.path());
    Subject triada("triada", QCoreApplication::arguments().mid(1), home.path());
    for (int round = 0; round < rounds; ++round) {
        empty.measureStart();
        triada.measureStart();
    }
    std::printf("median of %d starts        empty    triada   ratio\n", rounds);
    compare("to the window, ms", empty.shown, triada.shown);
    compare("to its first frame, ms", empty.painted, triada.painted);
    compare("to its last frame, ms", empty.settled, triada.settled);
    compare("resident memory, MiB", empty.mebibytes, triada.mebibytes);
    std::printf("wake-ups in %d s idle    %8.0f  %8.0f\n", idleSeconds, empty.wakeUpsWhileIdle(),
                triada.wakeUpsWhileIdle());
}
