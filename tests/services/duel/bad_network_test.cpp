#include "tests/services/net/support/loopback.h"
#include "tests/services/net/support/proxy.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::trivia {
namespace {

struct ProxiedDuel : testing::Loopback {
    ProxiedDuel() {
        open();
        proxy.emplace(clock, *host->port(), Millis(100));
        guest = join(proxy->address());
    }

    [[nodiscard]] bool guestScores() {
        return bothReach(Phase::Open) && testing::answerSample(*guest) == Receipt::Taken && bothReach(Phase::Revealed);
    }

    std::optional<testing::Proxy> proxy;
};

} // namespace

class BadNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void letsTheQuickerPlayerWinAcrossADelay_data() {
        QTest::addColumn<bool>("guestQuicker");
        QTest::newRow("the guest by 30 ms") << true;
        QTest::newRow("the host by 30 ms") << false;
    }

    void letsTheQuickerPlayerWinAcrossADelay() {
        QFETCH(bool, guestQuicker);
        ProxiedDuel duel;
        testing::answerSamplesAfter(Millis(400), *duel.host, duel.clock);
        testing::answerSamplesAfter(Millis(guestQuicker ? 370 : 430), *duel.guest, duel.clock);
        for (int round = 0; round < 100; ++round) {
            QVERIFY(duel.bothReach(Phase::Open) && duel.bothReach(Phase::Revealed));
        }
        QVERIFY((guestQuicker ? duel.guest : duel.host)->view().you.score >= 95);
    }

    void pausesAndResumesWithTheSameScores_data() {
        QTest::addColumn<bool>("silent");
        QTest::newRow("a pulled cable") << true;
        QTest::newRow("a closed connection") << false;
    }

    void pausesAndResumesWithTheSameScores() {
        QFETCH(bool, silent);
        ProxiedDuel duel;
        QVERIFY(duel.guestScores() && duel.bothReach(Phase::Open));
        const std::string interrupted = duel.guest->view().question->text;

        duel.proxy->cut(silent ? testing::Proxy::Cut::Silent : testing::Proxy::Cut::Closing);
        QVERIFY(duel.bothReach(Phase::Interrupted, Millis(5'000)));
        QVERIFY(!duel.guest->view().question && !duel.host->view().question);
        const auto impostor = duel.join(duel.hostAddress());
        testing::passTime(duel.clock, Millis(50'000));
        QCOMPARE(impostor->failure().value().cause, net::Failure::Cause(room::Reason::Full));

        duel.proxy->mend();
        QVERIFY(duel.bothReach(Phase::Open));
        QVERIFY(duel.guest->view().question->text != interrupted);
        QCOMPARE(duel.guest->view().you.score, 1);
        QVERIFY(duel.guestScores());
        QCOMPARE(duel.host->view().rival->score, 2);
    }

    void givesUpAfterAMinute() {
        ProxiedDuel duel;
        QVERIFY(duel.guestScores());
        duel.proxy->cut(testing::Proxy::Cut::Closing);
        QVERIFY(!duel.bothReach(Phase::Ended, Millis(59'999)));
        QVERIFY(duel.bothReach(Phase::Ended, Millis(1)));
        QCOMPARE(duel.host->view().ending, Ending::ConnectionLost);
        QCOMPARE(duel.guest->view().ending, Ending::ConnectionLost);
        QCOMPARE(duel.guest->view().you, duel.host->view().rival);
    }

    void tellsWhoLeftDuringAnInterruption() {
        for (const bool hostLeaves : {true, false}) {
            ProxiedDuel duel;
            QVERIFY(duel.guestScores());
            duel.proxy->cut(testing::Proxy::Cut::Closing);
            QVERIFY(duel.bothReach(Phase::Interrupted));
            (hostLeaves ? duel.host : duel.guest)->leave();
            duel.proxy->mend();
            QVERIFY(duel.bothReach(Phase::Ended));
            QCOMPARE((hostLeaves ? duel.guest : duel.host)->view().ending, Ending::RivalLeft);
        }
    }
};

TRIADA_TEST(BadNetworkTest)

} // namespace triada::trivia

#include "bad_network_test.moc"
