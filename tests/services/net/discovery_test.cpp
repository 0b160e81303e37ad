#include "services/net/sockets/discovery.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/services/net/support/loopback.h"
#include "tests/support/registry.h"

#include <QNetworkDatagram>
#include <QSignalSpy>
#include <QTest>

namespace triada::net {

class DiscoveryTest : public QObject {
    Q_OBJECT

    static bool holdsDiscoveryPort(QUdpSocket& socket, const Network& network) {
        return socket.bind(network.discoverOn, network.discoveryPort, QUdpSocket::DontShareAddress);
    }

private slots:
    void listsAGameWhileItsSeatIsFree() {
        testing::Loopback lan;
        const auto browser = lan.lobby.browse();
        const QSignalSpy changes(browser.get(), &GameBrowser::changed);
        lan.open({.match = testing::sampleSetup(), .code = "sol"});
        testing::passTime(lan.clock, Millis(10'000));
        QCOMPARE(browser->games(), std::vector<FoundGame>({{"Ana", "Ecos", lan.hostAddress(), true}}));
        QCOMPARE(changes.size(), 1);

        lan.guest = lan.join(browser->games().front().address, "sol");
        QVERIFY(lan.bothReach(trivia::Phase::Open));
        testing::passTime(lan.clock, Millis(1'000));
        QVERIFY(browser->games().empty());
        QCOMPARE(changes.size(), 2);
    }

    void isSilentUnlessHostingOrLooking() {
        testing::Loopback lan;
        lan.open();
        QUdpSocket socket;
        QVERIFY(!holdsDiscoveryPort(socket, lan.network));
        QVERIFY(!lan.clock.nextDeadline());
        lan.host.reset();
        QVERIFY(holdsDiscoveryPort(socket, lan.network));

        const auto solo = lan.lobby.playAlone(testing::sampleSetup());
        testing::passTime(lan.clock, Millis(3'000));
        QVERIFY(!socket.hasPendingDatagrams());
        lan.lobby.browse().reset();
        testing::passTime(lan.clock, Millis(3'000));
        QVERIFY(isSearch(socket.receiveDatagram().data(), GameKind::Duel));
        QVERIFY(!socket.hasPendingDatagrams());
    }

    void siftsWhatItHears() {
        testing::Loopback lan;
        QUdpSocket socket;
        QVERIFY(holdsDiscoveryPort(socket, lan.network));
        const auto browser = lan.lobby.browse();
        QTRY_VERIFY(socket.hasPendingDatagrams());
        const QNetworkDatagram search = socket.receiveDatagram();
        const auto reply = [&](const QByteArray& bytes) {
            socket.writeDatagram(search.makeReply(bytes));
            testing::drainSockets();
        };

        reply("");
        reply(QByteArray(9'000, '{'));
        reply(encodeOffer({"one", "Ana", "", 0}));
        reply(encodeOffer({"one", "Ana\n", "", 1, false, protocolVersionOf(GameKind::Duel) + 1}));
        reply(encodeOffer({"one", "Ana", "", 2}));
        QCOMPARE(browser->games(), std::vector<FoundGame>({{"Ana", "", "127.0.0.1:1", false, false}}));

        for (quint16 port = 2; port < 200; ++port) {
            reply(encodeOffer({std::to_string(port), "Caro", "", port}));
        }
        QCOMPARE(std::ssize(browser->games()), GameBrowser::mostGames);
    }
};

TRIADA_TEST(DiscoveryTest)

} // namespace triada::net

#include "discovery_test.moc"
