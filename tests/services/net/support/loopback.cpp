#include "tests/services/net/support/loopback.h"

#include "services/net/sockets/endpoint.h"
#include "tests/core/trivia/match/sample_questions.h"

#include <QCoreApplication>
#include <QEventLoop>

#include <utility>

namespace triada::testing {

void drainSockets() {
    QEventLoop loop;
    // Qt's own dispatcher does not count posted events as work, so one idle turn is not enough.
    for (int idleTurns = 0; idleTurns < 3;) {
        idleTurns = loop.processEvents() ? 0 : idleTurns + 1;
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

bool passTimeUntil(FakeClock& clock, const std::function<bool()>& condition, Millis patience) {
    const Millis end = clock.now() + patience;
    for (drainSockets(); !condition(); drainSockets()) {
        const Millis next = std::min(clock.nextDeadline().value_or(Millis::max()), end);
        if (clock.now() == end && clock.nextDeadline().value_or(Millis::max()) > end) {
            return false;
        }
        clock.advance(std::max(next - clock.now(), Millis(0)));
    }
    return true;
}

void passTime(FakeClock& clock, Millis duration) {
    std::ignore = passTimeUntil(clock, [] { return false; }, duration);
}

void Loopback::open(trivia::HostSetup setup) {
    setup.port = 0;
    host = std::move(lobby.host(std::move(setup)).value());
}

void Loopback::open() {
    open({sampleSetup()});
}

std::unique_ptr<trivia::Session> Loopback::join(const QString& address, const QString& code) {
    return std::move(lobby.join({"Beto", address, code}).value());
}

QString Loopback::hostAddress() const {
    return net::Endpoint{network.listenOn.toString(), *host->port()}.toString();
}

bool Loopback::bothReach(trivia::Phase phase, Millis patience) {
    return passTimeUntil(clock, [&] { return host->view().phase == phase && guest->view().phase == phase; }, patience);
}

bool Loopback::startDuel() {
    if (!host) {
        open();
    }
    guest = join(hostAddress());
    return bothReach(trivia::Phase::Open);
}

trivia::Receipt answerSample(trivia::Session& session, bool right) {
    const trivia::ShownQuestion question = session.view().question.value();
    return session.answer(question.round, replyTo(question, right));
}

void answerSamplesAfter(Millis reaction, trivia::Session& session, Clock& clock) {
    const std::shared_ptr hand = clock.makeAlarm([&session] {
        if (session.view().question) {
            answerSample(session);
        }
    });
    QObject::connect(&session, &trivia::Session::changed, &session, [reaction, &session, &clock, hand] {
        if (session.view().phase == trivia::Phase::Open) {
            hand->startAt(clock.now() + reaction);
        }
    });
}

} // namespace triada::testing
