#include "core/trivia/match/guest.h"
#include "services/net/sockets/tcp_link.h"
#include "tests/core/trivia/match/rich_samples.h"
#include "tests/services/net/support/loopback.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::trivia {

class RichDuelTest : public QObject {
    Q_OBJECT

    // It names no feature, as release 1 names none.
    static void joinAsRelease1(testing::Loopback& lan) {
        const net::Endpoint host{"127.0.0.1", *lan.host->port()};
        lan.guest = makeGuestSession(lan.clock, message::Hello{"Beto", "", "0123456789abcdef"},
                                     net::Route{[host] { return net::TcpLink::dial(host); }, "host"});
    }

    static MatchSetup richSetup() {
        MatchSetup setup{.nickname = "Ana"};
        for (int number = 0; number < testing::richSampleKinds; ++number) {
            setup.questions.push_back(testing::richQuestion(number));
        }
        return setup;
    }

    static QuestionPtr withPictures(int count, std::size_t bytes) {
        Draft draft = draftOfChoices({{"none", true}});
        for (int picture = 0; picture < count; ++picture) {
            draft.choices.push_back({"", false, testing::samplePicture(bytes, picture)});
        }
        draft.prompt.text = "Which?";
        return makeQuestion(draft).value();
    }

private slots:
    void playsEveryKindAndGivesThePointOnlyForFullCredit() {
        for (const bool right : {true, false}) {
            testing::Loopback lan;
            lan.open({richSetup()});
            QVERIFY(lan.startDuel());
            for (int asked = 0; asked < testing::richSampleKinds; ++asked) {
                QVERIFY(lan.bothReach(Phase::Open));
                const ShownQuestion question = lan.guest->view().question.value();
                QVERIFY(question == lan.host->view().question);
                const Reply reply = testing::richReplyTo(question, right);
                QCOMPARE(lan.guest->answer(question.round, reply), Receipt::Taken);
                QVERIFY(lan.bothReach(Phase::Revealed));
                const FirstAnswer first = lan.guest->view().outcome->first.value();
                QVERIFY(replyIn(first) == reply);
                QVERIFY(judgementOf(first) == judgementOf(*lan.host->view().outcome->first));
                QCOMPARE(judgementOf(first).credit > 0, right || first.parts);
            }
            QCOMPARE(lan.guest->view().you.score, right ? testing::richSampleKinds : 0);
            QCOMPARE(lan.host->view().leftOut, 0);
        }
    }

    void dealsAnOldGuestOnlyWhatItCanShowAndAnswer() {
        MatchSetup setup = richSetup();
        Draft fraction = numericDraft({{"1/3"}});
        fraction.prompt.text = "A third?";
        Draft explained = textualDraft({{"1"}});
        explained.prompt = {.text = "Plain 1", .explanation = findFormulas("As \\(x^2\\)").packed()};
        setup.questions.insert(setup.questions.end(),
                               {makeQuestion(fraction).value(), makeQuestion(explained).value()});
        testing::Loopback lan;
        lan.open({setup});
        joinAsRelease1(lan);
        for (int asked = 0; asked < 3; ++asked) {
            QVERIFY(lan.bothReach(Phase::Open));
            QCOMPARE(lan.guest->view().question->text, "Plain 1");
            testing::answerSample(*lan.guest);
            QVERIFY(lan.bothReach(Phase::Revealed));
        }
        QCOMPARE(lan.guest->view().outcome->explanation, "As \\(x^2\\)");
        QCOMPARE(lan.host->view().leftOut, testing::richSampleKinds + 1);
    }

    void keepsTheSeatForAnotherWhenAnOldGuestCanPlayNothing() {
        testing::Loopback lan;
        lan.open({richSetup()});
        joinAsRelease1(lan);
        testing::drainSockets();
        QCOMPARE(lan.guest->failure().value().cause, net::Failure::Cause(room::Reason::OtherVersion));
        QCOMPARE(lan.host->view().phase, Phase::Waiting);
        QCOMPARE(lan.host->view().leftOut, testing::richSampleKinds);
        QVERIFY(lan.startDuel());
        QCOMPARE(lan.host->view().leftOut, 0);
    }

    void dealsAgainWhenAnOldGuestFollowsANewOneWhoLeft() {
        MatchSetup setup = richSetup();
        setup.questions.push_back(testing::sampleQuestion(7));
        setup.order = Order::Once;
        testing::Loopback lan;
        lan.open({setup});
        lan.guest = lan.join(lan.hostAddress());
        QVERIFY(lan.bothReach(Phase::Starting));
        lan.guest.reset();
        testing::drainSockets();
        joinAsRelease1(lan);
        QVERIFY(lan.bothReach(Phase::Open));
        QCOMPARE(lan.guest->view().question->text, "¿Repites? 7");
        QCOMPARE(lan.guest->view().total, 1);
    }

    void sendsAnOldHostOnlyNumbersInDigits() {
        MatchView view{.phase = Phase::Open,
                       .timeLeft = Millis(5'000),
                       .rival = {{"Ana"}},
                       .question = {{.round = 1, .type = QuestionType::Numeric, .duration = Millis(5'000)}}};
        Guest guest({"Beto"}, {});
        guest.receive(view, {});
        QCOMPARE(guest.answer(1, "tres", {}), Receipt::Unreadable);
        view.features = {richQuestions};
        guest.receive(view, {});
        QCOMPARE(guest.answer(1, "tres", {}), Receipt::Taken);
    }

    void carriesTheMostPicturesAgainAndAgainAndLeavesOutMore() {
        testing::Loopback lan;
        lan.open({{.questions = {withPictures(3, maxPictureBytes), withPictures(4, maxPictureBytes)}}});
        QVERIFY(lan.startDuel());
        QCOMPARE(lan.host->view().leftOut, 1);
        for (int asked = 0; asked < 4; ++asked) {
            QVERIFY(lan.bothReach(Phase::Open));
            QVERIFY(lan.guest->view().question == lan.host->view().question);
            lan.guest->answer(lan.guest->view().question->round, 0);
            QVERIFY(lan.bothReach(Phase::Revealed));
        }
    }

    void carriesTheLongestReply() {
        const std::string longest(maxTextLength, '\1'); // Six bytes each, in JSON.
        const int gaps = maxPartsLength / maxTextLength;
        Draft draft = gapsDraft(std::vector<Gap>(gaps, {.answers = {{"x"}}}));
        draft.prompt.text = RichText(std::vector<Run>(gaps, {.kind = RunKind::Gap})).packed();
        draft.prompt.passage = Passage({std::string(maxPassageLength, '\1')});
        testing::Loopback lan;
        lan.open({{.questions = {makeQuestion(draft).value()}}});
        QVERIFY(lan.startDuel());
        QCOMPARE(lan.guest->answer(1, Fills(gaps, longest)), Receipt::Taken);
        QVERIFY(lan.bothReach(Phase::Revealed));
    }
};

TRIADA_TEST(RichDuelTest)

} // namespace triada::trivia

#include "rich_duel_test.moc"
