#include "app/cli/classroom/seat_prompt.h"

#include "app/cli/common/invocation.h"

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace triada::cli {
namespace {

constexpr int standardInput = 0;

// Reading a terminal from the background would stop the whole program, and Windows cannot watch its console this way.
bool canWatchInput() {
#ifdef Q_OS_UNIX
    return isatty(standardInput) == 0 || tcgetpgrp(standardInput) == getpgrp();
#else
    return false;
#endif
}

// What is there to be read. Unlike a line, it never has to be waited for.
QByteArray readWaitingInput() {
    QByteArray bytes(256, '\0');
#ifdef Q_OS_UNIX
    bytes.resize(std::max<qsizetype>(0, read(standardInput, bytes.data(), static_cast<std::size_t>(bytes.size()))));
#endif
    return bytes;
}

} // namespace

SeatPrompt::SeatPrompt(web::ClassServer& server, const quiz::Record& record, QTextStream& prompts)
    : server_(server), record_(record), prompts_(prompts) {
    QObject::connect(&server, &web::ClassServer::changed, &input_, [this] { askNext(); }, Qt::QueuedConnection);
    QObject::connect(&input_, &QSocketNotifier::activated, &input_, [this] { readAnswer(); });
}

void SeatPrompt::askNext() {
    const std::vector<web::SeatRequest> requests = server_.seatRequests();
    // A request that was withdrawn stays on the terminal until it is answered, or its yes would go to the next.
    if (asking_ || requests.empty()) {
        return;
    }
    const web::SeatRequest& request = requests.front();
    if (!canWatchInput()) {
        server_.answerSeatRequest(request.pupil, false);
        return;
    }
    asking_ = request.pupil;
    const QString question =
        request.seatInUse ? tr("Another browser asks to be “%1”, who is connected right now. Give it the seat? [y/N]")
                          : tr("Another browser asks to be “%1”. Give it the seat? [y/N]");
    prompts_ << question.arg(printable(QString::fromStdString(record_.player(request.pupil).name.text()))) << Qt::endl;
    input_.setSocket(standardInput);
    input_.setEnabled(true);
}

void SeatPrompt::readAnswer() {
    input_.setEnabled(false);
    const QByteArray answer = canWatchInput() ? readWaitingInput().trimmed().toLower() : QByteArray();
    server_.answerSeatRequest(*std::exchange(asking_, std::nullopt), answer.startsWith('y') || answer.startsWith('s'));
    askNext();
}

} // namespace triada::cli
