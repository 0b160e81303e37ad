#include "services/duel/lobby.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/services/net/support/loopback.h"
#include "tests/services/net/support/proxy.h"

#include <QCoreApplication>

#include <algorithm>
#include <iostream>
#include <list>

// Who wins when one player is a little quicker, in real time, through a proxy that delays each way.
namespace triada {
namespace {

constexpr Millis delay{100};
constexpr Millis hostReaction{400};
constexpr Millis edge{30};
// Several at once, since each round takes its two seconds to reveal.
constexpr int duels = 10;
constexpr int roundsEach = 10;

struct DelayedDuel {
    DelayedDuel(Clock& clock, trivia::Lobby& lobby, Millis guestReaction)
        : host(lobby.host({setup(), 0}).value()),
          proxy(clock, *host->port(), delay),
          guest(lobby.join({"Beto", proxy.address()}).value()) {
        testing::answerSamplesAfter(hostReaction, *host, clock);
        testing::answerSamplesAfter(guestReaction, *guest, clock);
    }

    static trivia::MatchSetup setup() {
        trivia::MatchSetup setup = testing::sampleSetup(roundsEach);
        setup.order = trivia::Order::Once;
        return setup;
    }

    std::unique_ptr<trivia::Session> host;
    testing::Proxy proxy;
    std::unique_ptr<trivia::Session> guest;
};

int winsOfQuicker(bool guestQuicker) {
    SystemClock clock;
    trivia::Lobby lobby(clock, net::Network::loopback());
    std::list<DelayedDuel> playing;
    for (int duel = 0; duel < duels; ++duel) {
        playing.emplace_back(clock, lobby, guestQuicker ? hostReaction - edge : hostReaction + edge);
    }
    int wins = 0;
    for (const DelayedDuel& duel : playing) {
        while (!duel.guest->view().ending && !duel.guest->failure()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        wins += (guestQuicker ? duel.guest : duel.host)->view().you.score;
    }
    return wins;
}

} // namespace
} // namespace triada

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    for (const bool guestQuicker : {true, false}) {
        const int wins = triada::winsOfQuicker(guestQuicker);
        std::cout << "With " << triada::delay.count() << " ms each way, a " << (guestQuicker ? "guest" : "host")
                  << " quicker by " << triada::edge.count() << " ms won " << wins << " of "
                  << triada::duels * triada::roundsEach << " rounds\n";
    }
}
