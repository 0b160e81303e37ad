#include "tests/services/net/support/loopback.h"
#include "tests/support/stage.h"
#include "ui/trivia/screens/play/match_page.h"

#include <QApplication>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>

// The real time from one player's answer, over loopback, until the other's window has been painted frozen. A fake
// clock skips the reveals. The answer leaves before its own screen changes, so that side needs no window.
namespace triada {
namespace {

using Latency = std::chrono::duration<double, std::milli>;
constexpr int rounds = 1'000;
constexpr Latency frame(1000.0 / 60);

class PaintWatch final : public QObject {
public:
    PaintWatch() { QCoreApplication::instance()->installEventFilter(this); }

    bool painted = false;

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }
};

void report(const char* what, std::vector<Latency>& latencies) {
    std::ranges::sort(latencies);
    const Latency tail = latencies[rounds * 99 / 100];
    std::cout << what << ": median " << latencies[rounds / 2].count() << " ms, 99th percentile " << tail.count()
              << " ms, " << tail / frame << " of a frame\n";
}

bool measure(bool hostAnswers) {
    testing::Loopback lan;
    if (!lan.startDuel()) {
        return false;
    }
    trivia::Session& answering = hostAnswers ? *lan.host : *lan.guest;
    std::unique_ptr<trivia::Session> watched = std::move(hostAnswers ? lan.guest : lan.host);
    const trivia::Session& other = *watched;

    testing::Stage stage;
    Store diskStore(stage.folder.path(), [](const QString&) {});
    const Context context{stage.window, stage.preferences, diskStore, stage.sounds, lan.clock, stage.seeds};
    stage.window.resize(1280, 800);
    stage.window.push(new trivia::MatchPage(context, std::move(watched), {trivia::Sitting::Kind::Duel, "Beto"}));

    PaintWatch watch;
    std::vector<Latency> toPaint;
    const auto open = [&] { return other.view().phase == trivia::Phase::Open; };
    while (std::ssize(toPaint) < rounds && testing::passTimeUntil(lan.clock, open)) {
        const auto start = std::chrono::steady_clock::now();
        testing::answerSample(answering);
        for (watch.painted = false; open() || !watch.painted;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        toPaint.emplace_back(std::chrono::steady_clock::now() - start);
    }
    stage.window.clear();
    if (std::ssize(toPaint) < rounds) {
        return false;
    }
    report(hostAnswers ? "the host answers" : "the guest answers", toPaint);
    return true;
}

} // namespace
} // namespace triada

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return triada::measure(true) && triada::measure(false) ? 0 : 1;
}
