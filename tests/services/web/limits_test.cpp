#include "tests/services/web/support/served_class.h"
#include "tests/support/registry.h"

#include <QTest>

#include <list>

namespace triada::testing {
namespace {

// Another of this computer's own addresses, which the host takes for a phone's.
constexpr auto pokerAddress = "127.0.0.2";
constexpr auto honestAddress = "127.0.0.3";
constexpr Millis never = std::chrono::hours(1);

bool playsAQuestion(ServedClass& served, Phone& phone) {
    served.teacher().next();
    if (!phone.reaches("asked")) {
        return false;
    }
    phone.send(phone.answer(served.rightReply(phone)));
    return phone.reaches("revealed") && phone.view["points"] == 1000;
}

} // namespace

class WebLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QTcpSocket().bind(QHostAddress(pokerAddress))) {
            QSKIP("This system has only one loopback address.");
        }
    }

    void dropsWhatIsNoMessage_data() {
        QTest::addColumn<QByteArray>("message");
        for (const char* message :
             {"", "[]", "{", "{\"type\":\"start\"}", "{\"type\":\"end\"}", "{\"type\":\"join\",\"name\":7}",
              "{\"type\":\"answer\",\"round\":-1,\"reply\":0}", "{\"type\":\"answer\",\"round\":0,\"reply\":{}}",
              "{\"type\":\"next\",\"round\":1e99}", "{\"type\":\"hello\",\"version\":1,\"token\":\"1\"}"}) {
            QTest::newRow(message) << QByteArray(message);
        }
        QTest::newRow("deep") << QByteArray(8000, '[');
    }

    void dropsWhatIsNoMessage() {
        QFETCH(QByteArray, message);
        const ServedClass served;
        const auto poker = served.pupil("Poker", 1);
        poker->sendFrame(message);
        QVERIFY(poker->isClosed());
        QCOMPARE(poker->bye, "garbled");
        QCOMPARE(served.classroom->record().stage(), quiz::Stage::Lobby);
    }

    void nothingCountsBeforeAHello() {
        const ServedClass served;
        Phone poker(served.port(), {});
        QVERIFY(eventually([&] { return poker.upgraded; }));
        poker.send({{"type", "join"}, {"name", "Poker"}});
        QVERIFY(poker.isClosed());
        QCOMPARE(served.classroom->record().playerCount(), 0);
    }

    void tellsAPageOfAnotherVersion() {
        const ServedClass served;
        Phone phone(served.port(), {});
        QVERIFY(eventually([&] { return phone.upgraded; }));
        phone.send({{"type", "hello"}, {"version", 2}});
        QVERIFY(phone.isClosed());
        QCOMPARE(phone.bye, "other_version");
    }

    void refusesWhatIsTooLarge() {
        const ServedClass served;
        const auto poker = served.pupil("Poker", 1);
        const QJsonObject padded{{"type", "withdraw"}, {"padding", QString(16'000, 'x')}};
        QVERIFY(poker->asks(padded));
        poker->send({{"type", "withdraw"}, {"padding", QString(16'500, 'x')}});
        QVERIFY(poker->isClosed());

        QCOMPARE(fetch(served.port(), "/", "Cookie: " + QByteArray(15'000, 'x') + "\r\n").status, 200);
        QVERIFY(fetch(served.port(), "/", "Cookie: " + QByteArray(17'000, 'x') + "\r\n").status != 200);
    }

    void aFloodCostsOnlyItsSender_data() {
        QTest::addColumn<int>("firstByte");
        QTest::newRow("messages") << 0x81;
        QTest::newRow("WebSocket pings") << 0x89;
    }

    void aFloodCostsOnlyItsSender() {
        QFETCH(int, firstByte);
        ServedClass served;
        const auto ana = served.pupil("Ana", 1, honestAddress);
        const auto poker = served.pupil("Poker", 2, pokerAddress);
        const int viewsBefore = ana->viewCount;
        for (int count = 0; count < 2000; ++count) {
            poker->sendFrame("{\"type\":\"withdraw\"}", static_cast<quint8>(firstByte));
        }
        QVERIFY(poker->isClosed());
        QVERIFY(poker->viewCount < 100);
        QCOMPARE(ana->viewCount, viewsBefore);
        served.teacher().setRemoved(quiz::PlayerId{1}, true);
        QVERIFY(playsAQuestion(served, *ana));
    }

    void oneAddressCannotTakeAllTheConnections() {
        ServedClass served(planOf(draftOfEachType()),
                           {.connections = 20, .connectionsPerAddress = 10, .requestTime = never});
        std::list<QTcpSocket> hoard(30);
        for (QTcpSocket& socket : hoard) {
            connectOnLoopback(socket, served.port(), pokerAddress);
        }
        QVERIFY(eventually(
            [&] { return std::ranges::count(hoard, QTcpSocket::UnconnectedState, &QTcpSocket::state) == 20; }));
        QVERIFY(playsAQuestion(served, *served.pupil("Ana", 1, honestAddress)));
    }

    void oneAddressCannotTakeAllTheSeats() {
        ServedClass served(planOf(draftOfEachType()), {.seatsPerAddress = 2});
        served.pupil("Poker 1", 1, pokerAddress).reset();
        served.pupil("Poker 2", 2, pokerAddress).reset();
        Phone third(served.port(), tokenNumber(3), pokerAddress);
        QVERIFY(third.isClosed());
        QCOMPARE(third.bye, "full");
        QVERIFY(Phone(served.port(), tokenNumber(1), pokerAddress).reaches("waiting"));
        QVERIFY(Phone(served.port(), tokenNumber(4), honestAddress).joinsAs("Ana"));
        for (int token = 5; token < 9; ++token) {
            QVERIFY(Phone(served.port(), tokenNumber(token)).joinsAs(QString("From this computer %1").arg(token)));
        }
    }

    void aBrowserThatGaveNoNameKeepsNoSeat() {
        ServedClass served(planOf(draftOfEachType()), {.seatsPerAddress = 1});
        Phone looker(served.port(), tokenNumber(1), honestAddress);
        QVERIFY(looker.reaches("door"));
        looker.sendFrame("nonsense");
        QVERIFY(looker.isClosed());
        QVERIFY(Phone(served.port(), tokenNumber(2), honestAddress).joinsAs("Ana"));
    }

    void oneAddressCannotAskWithoutEnd() {
        const ServedClass served(planOf(draftOfEachType()), {.addressBurst = 11, .addressInterval = never});
        const QByteArray request = "GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n";
        QList<int> statuses;
        for (int count = 0; count < 7; ++count) {
            statuses << exchange(served.port(), request, pokerAddress).status;
        }
        QCOMPARE(statuses, QList({200, 200, 200, 200, 200, 429, 0}));
        QCOMPARE(exchange(served.port(), request, honestAddress).status, 200);
    }

    void closesAConnectionThatSaysTooLittle() {
        const ServedClass served(planOf(draftOfEachType()), {.requestTime = Millis(20)});
        QCOMPARE(exchange(served.port(), "").status, 0);
        QCOMPARE(exchange(served.port(), "GET / HTTP/1.1\r\nHost: a\r\nHalf: ").status, 0);
    }

    void closesAWebSocketThatSaysNoHello() {
        ServedClass served;
        Phone mute(served.port(), {});
        QVERIFY(eventually([&] { return served.server->visited(); }));
        served.clock.advance(Millis(10'500));
        QVERIFY(mute.isClosed());
        QCOMPARE(mute.bye, "silent");
    }

    void aSilentPhoneLosesItsConnectionAndNotItsSeat() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        ana->reading = false;
        served.clock.advance(Millis(19'000));
        QVERIFY(!served.classroom->quiz().isAway(quiz::PlayerId{0}));
        served.clock.advance(Millis(5'000));
        QVERIFY(served.classroom->quiz().isAway(quiz::PlayerId{0}));
        QVERIFY(Phone(served.port(), tokenNumber(1)).reaches("waiting"));
    }

    // Enough is sent to fill every buffer between the two.
    void aPhoneThatReadsNothingHoldsNobodyUp() {
        trivia::Draft draft = draftOfEachType().front();
        draft.prompt.passage = trivia::Passage({.text = std::string(trivia::maxPassageLength, 'x')});
        constexpr int questions = 300;
        ServedClass served(planOf(std::vector(questions, draft), {.standingsTime = Millis(0)}));
        const auto ana = served.pupil("Ana", 1);
        const auto slow = served.pupil("Slow", 2);
        slow->reading = false;
        slow->socket.setReadBufferSize(1);
        served.teacher().next();
        for (int round = 0; round < questions; ++round) {
            QVERIFY(eventually([&] { return ana->view["round"] == round; }));
            served.teacher().skip();
        }
        QVERIFY(ana->reaches("ended"));
    }
};

TRIADA_TEST(WebLimitsTest)

} // namespace triada::testing

#include "limits_test.moc"
