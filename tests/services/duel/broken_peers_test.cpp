#include "services/duel/codec.h"
#include "services/net/sockets/tcp_link.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/services/net/support/loopback.h"
#include "tests/support/registry.h"

#include <QTcpServer>
#include <QTest>

Q_DECLARE_METATYPE(triada::trivia::message::Reason)

namespace triada::net {

// One end of a connection, worked by hand.
template <auto Decode>
struct HandPeer {
    explicit HandPeer(std::unique_ptr<TcpLink> connection) : link(std::move(connection)) {
        QObject::connect(link.get(), &Link::closed, link.get(), [this] { closed = true; });
        QObject::connect(link.get(), &Link::received, link.get(), [this](const Delivery& delivery) {
            std::ignore = decodeEach(delivery, Decode, [this](const auto& received) {
                std::visit([this](const auto& heard) { this->hear(heard); }, received);
            });
        });
    }

    void hear(message::Bye bye) { farewell = bye.reason; }
    void hear(message::Ping ping) {
        if (answersPings) {
            link->write(framed(R"({"type":"pong","nonce":)" + QByteArray::number(ping.nonce) + "}"));
        }
    }
    void hear(const auto&) {}

    std::unique_ptr<TcpLink> link;
    bool answersPings = false;
    bool closed = false;
    std::optional<message::Reason> farewell;
};

namespace {

// Written out, as a client made from docs/dev/protocol.md would.
const QByteArray handWrittenHello =
    framed(R"({"type":"hello","version":1,"nickname":"Caro","token":"0123456789abcdef"})");

HandPeer<decodeFromHost> callHost(const testing::Loopback& lan) {
    return HandPeer<decodeFromHost>(TcpLink::dial({"127.0.0.1", *lan.host->port()}));
}

QByteArray fromHost(const message::FromHost& sent) {
    return framed(encode(sent));
}

trivia::MatchView openView() {
    return {.phase = trivia::Phase::Open,
            .rival = {{"Ana"}},
            .asked = 1,
            .question = {{.round = 1, .type = {}, .choices = {"a", "b"}, .duration = Millis(5'000)}}};
}

} // namespace

class BrokenPeersTest : public QObject {
    Q_OBJECT

private slots:
    void dropsAStranger_data() {
        using enum message::Reason;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<message::Reason>("reason");
        QTest::newRow("says nothing") << QByteArray() << Silent;
        QTest::newRow("speaks HTTP") << QByteArray("GET / HTTP/1.1\r\nHost: x\r\n\r\n") << TooLarge;
        QTest::newRow("half a frame") << handWrittenHello.left(20) << Silent;
        QTest::newRow("a huge frame") << QByteArray(4, '\xff') << TooLarge;
        QTest::newRow("an empty frame") << framed("") << Garbled;
        QTest::newRow("deep nesting") << framed(QByteArray(30'000, '[')) << Garbled;
        QTest::newRow("another version") << framed(R"({"type":"hello","version":2,"name":[]})") << OtherVersion;
        QTest::newRow("skips the hello") << framed(R"({"type":"leave","match":1})") << Garbled;
        QTest::newRow("floods") << handWrittenHello.repeated(500) << Garbled;
        QTest::newRow("never reads") << handWrittenHello << Silent;
        QTest::newRow("guesses the pong") << handWrittenHello + framed(R"({"type":"pong","nonce":0})") << Garbled;
    }

    void dropsAStranger() {
        QFETCH(QByteArray, bytes);
        QFETCH(message::Reason, reason);
        testing::Loopback lan;
        lan.open();
        auto stranger = callHost(lan);
        stranger.link->write(bytes);
        QVERIFY(testing::passTimeUntil(lan.clock, [&] { return stranger.closed; }, Millis(5'000)));
        QCOMPARE(stranger.farewell, reason);
        QCOMPARE(lan.host->view().phase, trivia::Phase::Waiting);

        // Nor does one that is still there keep a guest out, or hold up a match.
        auto before = callHost(lan);
        before.link->write(bytes);
        testing::drainSockets();
        QVERIFY(lan.startDuel());
        auto during = callHost(lan);
        during.link->write(bytes);
        testing::answerSample(*lan.guest);
        QVERIFY(lan.bothReach(trivia::Phase::Revealed, Millis(0)));
    }

    void keepsOnlyAFewOfACrowd() {
        testing::Loopback lan;
        lan.open();
        std::vector<std::unique_ptr<Link>> crowd;
        int dropped = 0;
        for (int caller = 0; caller < 100; ++caller) {
            crowd.push_back(TcpLink::dial({"127.0.0.1", *lan.host->port()}));
            connect(crowd.back().get(), &Link::closed, this, [&dropped] { ++dropped; });
            testing::drainSockets();
        }
        QCOMPARE(dropped, 100 - 32);
        QVERIFY(lan.startDuel());
    }

    void countsARepeatedAnswerOnceAndDropsAFlood() {
        testing::Loopback lan;
        lan.open({{"Ana", "", {testing::sampleQuestion(1)}}});
        auto client = callHost(lan);
        client.answersPings = true;
        client.link->write(handWrittenHello);
        QVERIFY(testing::passTimeUntil(lan.clock, [&] { return lan.host->view().question.has_value(); }));

        const QByteArray answer = framed(R"({"type":"answer","round":1,"reply":"1 m","reaction":0})");
        client.link->write(answer.repeated(3));
        testing::passTime(lan.clock, Millis(2'500));
        client.link->write(answer);
        testing::drainSockets();
        QCOMPARE(lan.host->view().phase, trivia::Phase::Open);
        QCOMPARE(lan.host->view().rival->score, 1);

        client.link->write(answer.repeated(500));
        testing::drainSockets();
        QCOMPARE(client.farewell, message::Reason::Flooding);
        QCOMPARE(lan.host->view().ending, trivia::Ending::Garbled);
    }

    void dropsAGuestWhoTalksButStopsReading() {
        testing::Loopback lan;
        lan.open();
        auto client = callHost(lan);
        client.answersPings = true;
        client.link->write(handWrittenHello);
        QVERIFY(testing::passTimeUntil(lan.clock, [&] { return lan.host->view().question.has_value(); }));
        client.answersPings = false;
        for (int second = 0; second < 5; ++second) {
            client.link->write(framed(R"({"type":"pong","nonce":1})"));
            testing::passTime(lan.clock, Millis(1'000));
        }
        QCOMPARE(client.farewell, message::Reason::Silent);
    }

    void leavesABrokenHost_data() {
        using enum message::Reason;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<message::Reason>("reason");
        const auto altered = [](auto change) {
            trivia::MatchView view = openView();
            change(view);
            return fromHost(view);
        };
        const QByteArray part = fromHost(message::PicturePart{2, std::string(message::picturePartBytes, 'x')});
        QTest::newRow("says nothing") << QByteArray() << Silent;
        QTest::newRow("half a frame") << fromHost(openView()).left(30) << Silent;
        QTest::newRow("speaks HTTP") << QByteArray("HTTP/1.1 400 Bad Request\r\n\r\n") << TooLarge;
        QTest::newRow("floods") << fromHost(message::Ping{1}).repeated(500) << Flooding;
        QTest::newRow("an endless picture") << part.repeated(33) << TooLarge;
        QTest::newRow("a picture for no slot")
            << fromHost(message::PicturePart{2, "x", trivia::mostPictures}) << TooLarge;
        QTest::newRow("an order that lacks an item") << altered([](auto& view) {
            view.phase = trivia::Phase::Revealed;
            view.question->type = trivia::QuestionType::Ordering;
            view.outcome = {.round = 1, .solutionParts = trivia::Picks{1}};
        }) << Garbled;
        QTest::newRow("no question") << altered([](auto& view) { view.question.reset(); }) << Garbled;
        QTest::newRow("no rival") << altered([](auto& view) { view.rival.reset(); }) << Garbled;
        QTest::newRow("eleven choices") << altered([](auto& view) { view.question->choices.resize(11); }) << Garbled;
        QTest::newRow("a negative score") << altered([](auto& view) { view.you.score = -1; }) << Garbled;
        QTest::newRow("a solution that is no choice") << altered([](auto& view) {
            view.phase = trivia::Phase::Revealed;
            view.outcome = {.round = 1, .solutionChoice = 2};
        }) << Garbled;
    }

    void leavesABrokenHost() {
        QFETCH(QByteArray, bytes);
        QFETCH(message::Reason, reason);
        for (const bool seated : {false, true}) {
            testing::Loopback lan;
            QTcpServer server;
            QVERIFY(server.listen(QHostAddress::LocalHost));
            lan.guest = lan.join(QString("127.0.0.1:%1").arg(server.serverPort()));
            QTRY_VERIFY(server.hasPendingConnections());
            HandPeer<decodeFromGuest> host(
                std::make_unique<TcpLink>(server.nextPendingConnection(), largestGuestFrame));
            host.link->write((seated ? fromHost(openView()) : QByteArray()) + bytes);
            QVERIFY(testing::passTimeUntil(lan.clock, [&] { return host.closed; }));

            const bool silent = reason == message::Reason::Silent;
            if (!seated) {
                QVERIFY(lan.guest->failure().value().message.contains(silent ? "no answer" : "not a Triada game"));
            } else {
                QCOMPARE(lan.guest->view().phase, silent ? trivia::Phase::Interrupted : trivia::Phase::Ended);
            }
            QCOMPARE(host.farewell, reason);
        }
    }
};

TRIADA_TEST(BrokenPeersTest)

} // namespace triada::net

#include "broken_peers_test.moc"
