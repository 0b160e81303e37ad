#include "app/cli/classroom/serve_command.h"

#include "app/cli/bank/opening.h"
#include "app/cli/classroom/seat_prompt.h"
#include "app/cli/classroom/stored_class.h"
#include "services/classroom/class_archive.h"
#include "services/web/class_server.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QTimer>

#include <atomic>
#include <csignal>
#include <ranges>

namespace triada::cli {
namespace {

struct ClassServe {
    Q_DECLARE_TR_FUNCTIONS(ClassServe)
};

struct ServeOptions {
    web::Listening listening;
    quiz::Pace pace = quiz::Pace::Own;
    int startAt = 1;
    int questions = classroom::maxQuestions;
};

using OpenedClass = tl::expected<std::shared_ptr<classroom::Classroom>, ExitCode>;

// A signal handler may do little else than set this.
std::atomic<bool> stopAsked = false;

void declareServeOptions(Invocation& invocation) {
    addBankOperand(invocation, "FILE");
    invocation.parser().addOptions({
        {"port", ClassServe::tr("The port to open; 0 picks a free one."), "N"},
        {"listen", ClassServe::tr("Listens on this address alone."), "ADDRESS"},
        {"pace", ClassServe::tr("own: each pupil alone (the default). auto: everyone together."), "own|auto"},
        {"start-at", ClassServe::tr("Begins when N pupils have joined; 1 by default."), "N"},
        {"questions", ClassServe::tr("Asks only N questions."), "N"},
        {"in-order", ClassServe::tr("Keeps the questions in the order of the file.")},
        {"resume", ClassServe::tr("Goes on with a stored class, as it was set up. FILE is then not needed."),
         "ID|last"},
    });
    invocation.waiveOperandsWith("resume");
}

// On failure, it has said why.
std::optional<ServeOptions> readServeOptions(Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser();
    ServeOptions options;
    const auto port = invocation.integer("port", 0, 65535, 0);
    const auto startAt = invocation.integer("start-at", 1, classroom::maxPupils, options.startAt);
    const auto questions = invocation.integer("questions", 1, classroom::maxQuestions, options.questions);
    if (!port || !startAt || !questions) {
        return std::nullopt;
    }
    const QString pace = parser.value("pace");
    if (parser.isSet("pace") && pace != u"own" && pace != u"auto") {
        invocation.badUsage(ClassServe::tr("--pace takes own or auto, not “%1”.").arg(pace));
        return std::nullopt;
    }
    const QString address = parser.value("listen");
    if (parser.isSet("listen") &&
        !options.listening.address.setAddress(address == u"localhost" ? "127.0.0.1" : address)) {
        invocation.badUsage(ClassServe::tr("--listen takes an address such as 192.168.1.7, not “%1”.").arg(address));
        return std::nullopt;
    }
    if (parser.isSet("port")) {
        options.listening.port = static_cast<quint16>(*port);
    }
    options.pace = pace == u"auto" ? quiz::Pace::Automatic : quiz::Pace::Own;
    options.startAt = *startAt;
    options.questions = *questions;
    return options;
}

OpenedClass createClass(Invocation& invocation, const ServeOptions& options, classroom::ClassArchive& archive) {
    const auto loaded = openBank(invocation);
    if (!loaded) {
        return tl::unexpected(loaded.error());
    }
    printProblems(invocation.console().err, loaded->path, loaded->problems);
    const trivia::Bank& bank = *loaded->bank;
    if (std::ssize(bank.questions) > classroom::maxQuestions && !invocation.parser().isSet("questions")) {
        invocation.console().err << ClassServe::tr("A class has at most %1 questions, so the rest are left out.")
                                        .arg(classroom::maxQuestions)
                                 << '\n';
    }
    Random random(invocation.seed());
    classroom::ClassPlan plan;
    plan.title = bank.title.empty() ? QFileInfo(loaded->path).completeBaseName() : QString::fromStdString(bank.title);
    plan.setup.questions =
        quiz::pickQuestions(bank.questions, options.questions, !invocation.parser().isSet("in-order"), random);
    plan.setup.settings = {.pace = options.pace, .standingsTime = Millis(0)};
    plan.setup.seed = random.next();
    plan.startAt = options.startAt;
    return archive.create(std::move(plan));
}

OpenedClass resumeClass(Invocation& invocation, classroom::ClassArchive& archive) {
    return classNamed(archive, invocation.parser().value("resume"), invocation).and_then([&](classroom::ClassId id) {
        return archive.open(id).map_error([&](const QString& cause) { return invocation.badInput(cause); });
    });
}

void announceClass(const Console& console, const classroom::Classroom& classroom, const web::ClassServer& server) {
    const std::vector<web::ClassAddress> addresses = server.addresses();
    console.out << addresses.front().link << Qt::endl;
    for (const web::ClassAddress& other : addresses | std::views::drop(1)) {
        if (other.useful) {
            console.err << ClassServe::tr("On another network: %1").arg(other.link) << '\n';
        }
    }
    console.err << ClassServe::tr("Class %1 is open. Ctrl+C closes it, and “triada class report %1” gives the marks.")
                       .arg(static_cast<int>(classroom.details().id))
                << Qt::endl;
}

void runUntilStopped() {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&loop] {
        if (stopAsked) {
            loop.quit();
        }
    });
    poll.start(100);
    loop.exec();
}

} // namespace

ExitCode serveClass(Invocation& invocation, const QString& progressFolder) {
    declareServeOptions(invocation);
    if (const auto exit = invocation.parse()) {
        return *exit;
    }
    std::optional<ServeOptions> options = readServeOptions(invocation);
    if (!options) {
        return ExitCode::BadUsage;
    }
    const Console& console = invocation.console();
    SystemClock clock;
    classroom::ClassArchive archive(progressFolder, clock, warningsTo(invocation));
    const OpenedClass opened = invocation.parser().isSet("resume") ? resumeClass(invocation, archive)
                                                                   : createClass(invocation, *options, archive);
    if (!opened) {
        return opened.error();
    }
    classroom::Classroom& classroom = **opened;
    if (const QString& former = classroom.details().listenAddress;
        !former.isEmpty() && !invocation.parser().isSet("listen")) {
        options->listening.address.setAddress(former);
    }
    const auto server = web::ClassServer::open(classroom, clock, options->listening);
    if (!server) {
        return invocation.badInput(server.error());
    }
    classroom.setUnattended();
    const SeatPrompt prompt(**server, classroom.record(), console.err);
    for (const int stop : {SIGINT, SIGTERM}) {
        std::signal(stop, [](int) { stopAsked = true; });
    }
    announceClass(console, classroom, **server);
    runUntilStopped();
    return ExitCode::Done;
}

} // namespace triada::cli
