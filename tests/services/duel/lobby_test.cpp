#include "tests/core/trivia/match/sample_questions.h"
#include "tests/services/net/support/loopback.h"
#include "tests/support/registry.h"

#include <QNetworkProxy>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTest>

namespace triada::trivia {

class LobbyTest : public QObject {
    Q_OBJECT

    static std::optional<net::Failure::Cause> problemJoining(testing::Loopback& lan, const QString& address,
                                                             const QString& code = {}) {
        const auto session = lan.join(address, code);
        const bool failed = testing::passTimeUntil(lan.clock, [&] { return session->failure().has_value(); });
        return failed ? std::optional(session->failure()->cause) : std::nullopt;
    }

private slots:
    void playsAloneWithNoPortAndNoTimerWhilePaused() {
        testing::Loopback lan;
        const auto session = lan.lobby.playAlone(testing::sampleSetup());
        const QSignalSpy changes(session.get(), &Session::changed);
        QVERIFY(!session->port());
        testing::answerSample(*session);
        lan.clock.advance(Millis(2'000));
        QCOMPARE(changes.size(), 2);
        QCOMPARE(session->view().asked, 2);
        session->setPaused(true);
        QVERIFY(!lan.clock.nextDeadline());
    }

    void freezesTheOtherScreenWithNoTimePassing() {
        testing::Loopback lan;
        QVERIFY(lan.startDuel());
        QCOMPARE(lan.guest->view().question, lan.host->view().question);
        testing::answerSample(*lan.host, false);
        QVERIFY(lan.bothReach(Phase::Revealed, Millis(0)));
        QCOMPARE(testing::answerSample(*lan.guest), Receipt::TooLate);
        QCOMPARE(lan.guest->view().outcome->first->text, "-1");
        QCOMPARE(lan.guest->view().you.score, 1);
    }

    void countsOneOfTwoAnswersAtTheSameInstant() {
        testing::Loopback lan;
        QVERIFY(lan.startDuel());
        for (int round = 1; round <= 20; ++round) {
            QVERIFY(lan.bothReach(Phase::Open));
            QCOMPARE(testing::answerSample(*lan.host), Receipt::Taken);
            QCOMPARE(testing::answerSample(*lan.guest), Receipt::Taken);
            QVERIFY(lan.bothReach(Phase::Revealed));
            QCOMPARE(lan.host->view().you.score + lan.guest->view().you.score, round);
            QCOMPARE(lan.host->view().you, lan.guest->view().rival);
        }
        QVERIFY(lan.host->view().you.score > 0 && lan.guest->view().you.score > 0);
    }

    void carriesTheLargestQuestion() {
        const std::string text(maxTextLength, '\1'); // Six bytes each, in JSON.
        Draft draft{.prompt = {text, maxDuration, text, text, testing::samplePicture(maxPictureBytes), text}};
        for (int choice = 0; choice < maxChoices; ++choice) {
            draft.choices.push_back({std::to_string(choice) + text.substr(1), choice == 0});
        }
        const Draft typed{.type = QuestionType::Textual, .prompt = draft.prompt, .answers = {{"x"}}};
        testing::Loopback lan;
        lan.open({{.questions = {makeQuestion(draft).value(), makeQuestion(typed).value()}, .order = Order::Once}});
        QVERIFY(lan.startDuel());
        for (const Reply& reply : {Reply(9), Reply(text)}) {
            QVERIFY(lan.bothReach(Phase::Open));
            QVERIFY(lan.guest->view().question == lan.host->view().question);
            QCOMPARE(lan.guest->answer(lan.guest->view().question->round, reply), Receipt::Taken);
            QVERIFY(lan.bothReach(Phase::Revealed));
        }
    }

    void endsAtOnceAndPlaysARematch() {
        testing::Loopback lan;
        QVERIFY(lan.startDuel());
        testing::answerSample(*lan.guest);
        lan.guest->leave();
        QCOMPARE(lan.guest->view().ending, Ending::YouLeft);
        QVERIFY(lan.bothReach(Phase::Ended, Millis(0)));
        QCOMPARE(lan.host->view().ending, Ending::RivalLeft);
        QCOMPARE(lan.guest->view().you.score, 1);

        lan.guest->askRematch();
        testing::passTime(lan.clock, Millis(90'000));
        QCOMPARE(lan.host->view().rematch, Rematch::RivalAsked);
        lan.host->askRematch();
        QVERIFY(lan.bothReach(Phase::Open));
        QCOMPARE(lan.guest->view().match, 2);
        QCOMPARE(lan.guest->view().you.score, 0);
    }

    void tellsTheRivalWhenASessionIsDestroyed() {
        for (const bool hostGoes : {true, false}) {
            testing::Loopback lan;
            QVERIFY(lan.startDuel());
            const QString address = lan.hostAddress();
            (hostGoes ? lan.host : lan.guest).reset();
            testing::drainSockets();
            const MatchView view = (hostGoes ? lan.guest : lan.host)->view();
            QCOMPARE(view.ending, Ending::RivalLeft);
            QCOMPARE(view.rematch, Rematch::Unavailable);
            QVERIFY(!lan.clock.nextDeadline());
            QCOMPARE(problemJoining(lan, address), net::Failure::Cause(net::Problem::Refused));
        }
    }

    void waitsAgainIfTheGuestGoesBeforeTheFirstQuestion() {
        testing::Loopback lan;
        lan.open();
        lan.guest = lan.join(lan.hostAddress());
        QVERIFY(lan.bothReach(Phase::Starting));
        lan.guest.reset();
        testing::drainSockets();
        QCOMPARE(lan.host->view().phase, Phase::Waiting);
        QVERIFY(lan.startDuel());
    }

    void turnsAThirdPlayerAway() {
        testing::Loopback lan;
        QVERIFY(lan.startDuel());
        QCOMPARE(problemJoining(lan, lan.hostAddress()), net::Failure::Cause(room::Reason::Full));
        QVERIFY(lan.bothReach(Phase::Open, Millis(0)));
    }

    void asksForTheJoinCode() {
        testing::Loopback lan;
        lan.open({.match = testing::sampleSetup(), .code = "Ñandú 7"});
        QCOMPARE(problemJoining(lan, lan.hostAddress()), net::Failure::Cause(room::Reason::CodeNeeded));
        QCOMPARE(problemJoining(lan, lan.hostAddress(), "nandu 8"), net::Failure::Cause(room::Reason::WrongCode));
        lan.guest = lan.join(lan.hostAddress(), " ñANDÚ7 ");
        QVERIFY(lan.bothReach(Phase::Open));
    }

    void saysWhatToCheck() {
        testing::Loopback lan;
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        const auto taken = lan.lobby.host({testing::sampleSetup(), mute.serverPort()});
        QVERIFY(taken.error().message.contains(QString("Port %1 is already in use").arg(mute.serverPort())));
        QCOMPARE(lan.lobby.join({"Beto", "a:b"}).error().cause, net::Failure::Cause(net::Problem::BadAddress));

        const QString address = QString("127.0.0.1:%1").arg(mute.serverPort());
        lan.guest = lan.join(address);
        testing::passTime(lan.clock, Millis(10'000));
        QVERIFY(lan.guest->failure().value().message.startsWith("There is no answer"));
        for (const QString& advice : QStringList{address, "same network", "firewall", "port"}) {
            QVERIFY(lan.guest->failure()->message.contains(advice));
        }
    }

    void joinsByNameAndIgnoresTheSystemProxy() {
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        QNetworkProxy::setApplicationProxy({QNetworkProxy::Socks5Proxy, "127.0.0.1", proxy.serverPort()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        testing::Loopback lan;
        lan.open();
        lan.guest = lan.join(QString(" localhost : %1 ").arg(*lan.host->port()));
        QTRY_COMPARE(lan.guest->view().phase, Phase::Starting);
        QVERIFY(!proxy.hasPendingConnections());
    }

    void playsOverIpv6() {
        testing::Loopback lan;
        lan.network.listenOn = QHostAddress::LocalHostIPv6;
        auto started = Lobby(lan.clock, lan.network).host({testing::sampleSetup(), 0});
        if (!started) {
            QSKIP("This machine has no IPv6 loopback.");
        }
        lan.host = std::move(*started);
        QVERIFY(lan.startDuel());
    }
};

TRIADA_TEST(LobbyTest)

} // namespace triada::trivia

#include "lobby_test.moc"
