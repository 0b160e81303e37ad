#include "app/cli/classroom/seat_prompt.h"

#include "app/cli/common/invocation.h"

#include <QPromise>

#include <thread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace triada::cli {
namespace {

// What is typed next, or nothing if nobody can type. It goes round the C library, whose lock on the input would keep
// the program from ending while this waits.
QByteArray waitForInput() {
    QByteArray bytes(256, '\0');
#ifdef Q_OS_WIN
    DWORD length = 0;
    ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), static_cast<DWORD>(bytes.size()), &length, nullptr);
#else
    // Reading a terminal from the background would stop the whole program.
    const auto mayRead = [] { return isatty(STDIN_FILENO) == 0 || tcgetpgrp(STDIN_FILENO) == getpgrp(); };
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    const bool ready = mayRead() && poll(&input, 1, -1) > 0 && mayRead();
    const auto length = ready ? read(STDIN_FILENO, bytes.data(), static_cast<std::size_t>(bytes.size())) : 0;
#endif
    return bytes.left(std::max<qsizetype>(0, length));
}

// On a thread that nobody joins: Windows cannot watch a console in any other way, and the answer may never come.
QFuture<QByteArray> nextInput() {
    QPromise<QByteArray> promise;
    promise.start();
    QFuture<QByteArray> input = promise.future();
    std::thread([promise = std::move(promise)]() mutable {
        promise.addResult(waitForInput());
        promise.finish();
    }).detach();
    return input;
}

} // namespace

SeatPrompt::SeatPrompt(web::ClassServer& server, const quiz::Record& record, QTextStream& prompts)
    : server_(server), record_(record), prompts_(prompts) {
    QObject::connect(&server, &web::ClassServer::changed, &input_, [this] { askNext(); }, Qt::QueuedConnection);
    QObject::connect(&input_, &QFutureWatcherBase::finished, &input_, [this] { readAnswer(); });
}

void SeatPrompt::askNext() {
    const std::vector<web::SeatRequest> requests = server_.seatRequests();
    // A request that was withdrawn stays on the terminal until it is answered, or its yes would go to the next.
    if (asking_ || requests.empty()) {
        return;
    }
    const web::SeatRequest& request = requests.front();
    asking_ = request.pupil;
    const QString question =
        request.seatInUse ? tr("Another browser asks to be “%1”, who is connected right now. Give it the seat? [y/N]")
                          : tr("Another browser asks to be “%1”. Give it the seat? [y/N]");
    prompts_ << question.arg(printable(QString::fromStdString(record_.player(request.pupil).name.text()))) << Qt::endl;
    input_.setFuture(nextInput());
}

void SeatPrompt::readAnswer() {
    const QByteArray answer = input_.result().trimmed().toLower();
    server_.answerSeatRequest(*std::exchange(asking_, std::nullopt), answer.startsWith('y') || answer.startsWith('s'));
    askNext();
}

} // namespace triada::cli
