#include "core/trivia/match/host.h"
#include "services/duel/session.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/services/duel/simulation.h"
#include "tests/services/net/support/loopback.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::net {

// A slice of what the simulate_duels benchmark runs in full.
class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheScoresThroughRandomCuts() {
        int judged = 0;
        int cuts = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            const auto match = testing::simulateMatch(seed);
            QVERIFY2(match.complaint.empty(), ("seed " + std::to_string(seed) + ": " + match.complaint).c_str());
            judged += match.judged;
            cuts += match.cuts;
        }
        QVERIFY(judged > 100 && cuts > 40);
    }

    void keepsTheScoresThroughACutAtEveryStep() {
        constexpr Seed seed = 1;
        const int steps = testing::simulateMatch(seed, {{0, {}}}).steps;
        QVERIFY(steps > 50);
        for (int step = 1; step <= steps; ++step) {
            const auto match = testing::simulateMatch(seed, {{step, testing::Break(step % testing::breakKinds)}});
            QVERIFY2(match.complaint.empty(), ("step " + std::to_string(step) + ": " + match.complaint).c_str());
            QCOMPARE(match.cuts, 1);
        }
    }

    void doesNotCountASlowPictureAgainstTheGuest() {
        testing::FakeClock clock;
        // At 1 Mbit/s, the picture takes more than twice as long as a peer may be silent.
        testing::SimulatedNetwork network(clock, {.delay = Millis(20), .largestPiece = 9'000, .bytesPerMilli = 125}, 1);
        const trivia::Picture picture = testing::samplePicture(trivia::maxPictureBytes);
        const auto host =
            trivia::makeHostSession(clock, {"Ana", "", {testing::sampleQuestion(0, picture)}}, {}, network.listen());
        const auto guest =
            trivia::makeGuestSession(clock, {"Beto", "", "a token long enough"}, {network.dialer(), "host"});

        QVERIFY(testing::passTimeUntil(clock, [&] { return host->view().question.has_value(); }, Millis(15'000)));
        clock.advance(Millis(990));
        QVERIFY(guest->view().question->picture == picture);
        testing::answerSample(*guest);
        clock.advance(Millis(10));
        testing::answerSample(*host);
        clock.advance(Millis(100));
        QCOMPARE(guest->view().you.score, 1);
    }
};

TRIADA_TEST(SimulationTest)

} // namespace triada::net

#include "simulation_test.moc"
