#include "services/net/wire/inbox.h"
#include "services/net/wire/labels.h"
#include "services/net/wire/offer.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::net {

class WireTest : public QObject {
    Q_OBJECT

    static trivia::MatchView fullView() {
        using trivia::Who;
        return {2,
                trivia::Phase::Revealed,
                Millis(3),
                "Título",
                {"Ñu 🦬", 4},
                {{"<b>", 5}},
                6,
                7,
                {{8, trivia::QuestionType::Numeric, "a\n\"b\"", "c", "d", {"e", "f"}, {}, "g", Millis(9'000), true}},
                trivia::Reply("h"),
                {{10, "key", "i", "j", {{Who::Rival, "k", 1, true, Millis(11), Millis(12)}}, Who::Rival, "l", 0, "m"}},
                trivia::Ending::OutOfQuestions,
                trivia::Rematch::RivalAsked};
    }

private slots:
    void readsBackEveryMessageSplitAtEveryByte() {
        const std::vector<message::FromHost> sent{message::Ping{2'147'483'647}, fullView(), trivia::MatchView(),
                                                  message::PicturePart{3, std::string("\0\xff", 2)},
                                                  message::Bye{message::Reason::Flooding}};
        QByteArray stream;
        for (const auto& one : sent) {
            stream += framed(encode(one));
        }
        for (qsizetype split = 0; split <= stream.size(); ++split) {
            GuestInbox inbox;
            auto received = inbox.receive(stream.first(split), 0, {}).messages;
            std::ranges::copy(inbox.receive(stream.sliced(split), 0, {}).messages, std::back_inserter(received));
            QVERIFY(received == sent);
        }
    }

    void readsBackWhatAGuestSends() {
        for (const auto& sent : std::vector<message::FromGuest>{
                 message::Hello{"Ñu", "sol", "0123456789abcdef", true}, message::Pong{1}, message::Leave{2},
                 message::Answer{3, 4, Millis(5)}, message::Answer{3, "4", Millis(5)}, message::AskRematch{6},
                 message::Bye{}}) {
            QVERIFY(decodeFromGuest(encode(sent)) == sent);
        }
    }

    void refusesFieldsOfTheWrongKind() {
        for (const char* json :
             {"[]", "{}", "null", R"({"type":"pong"})", R"({"type":"pong","nonce":"1"})",
              R"({"type":"pong","nonce":1.5})", R"({"type":"pong","nonce":-1})", R"({"type":"pong","nonce":1e30})",
              R"({"type":"pong","nonce":4294967297})", R"({"type":"ping","nonce":1})", R"({"type":"bye"})",
              R"({"type":"answer","round":1,"reply":true,"reaction":1})",
              R"({"type":"hello","version":1,"nickname":"a","token":"short"})",
              R"({"type":"hello","version":1,"nickname":"\u202e ","token":"0123456789abcdef"})"}) {
            QVERIFY2(decodeFromGuest(json) == tl::unexpected(message::Reason::Garbled), json);
        }
        QVERIFY(!decodeFromHost(R"({"type":"picture","round":1,"data":"*"})"));
        QVERIFY(decodeFromGuest(R"({"type":"pong","nonce":1,"added_later":{}})").has_value());
    }

    void allowsASteadyRateButNoFloodAndNoBacklog() {
        const QByteArray pong = framed(encode(message::FromGuest(message::Pong{1})));
        HostInbox inbox;
        for (int second = 0; second < 20; ++second) {
            QVERIFY(!inbox.receive(pong.repeated(100), 0, Millis(1'000 * second)).offence);
        }
        const auto flood = inbox.receive(pong.repeated(1'000), 0, Millis(99'000));
        QCOMPARE(flood.messages.size(), 400U);
        QCOMPARE(flood.offence, message::Reason::Flooding);
        QCOMPARE(HostInbox().receive(pong, largestBacklog + 1, {}).offence, message::Reason::Flooding);
    }

    void knowsAFrameIsTooLargeFromItsLength() {
        QVERIFY(!HostInbox().receive(framed(QByteArray(largestGuestFrame, ' ')).first(4), 0, {}).offence);
        QVERIFY(HostInbox().receive(framed(QByteArray(largestGuestFrame + 1, ' ')).first(4), 0, {}).offence);
    }

    void tidiesLabels() {
        QCOMPARE(tidyLabel(QString("  Ana\n\t María\x1b") + QChar(0x202e), 40), "Ana María");
        QCOMPARE(tidyLabel("🦬🦬🦬", 2), "🦬🦬");
    }

    void fitsTheLargestOfferInADatagram() {
        const Offer offer{std::string(32, 'f'), QString("🦬").repeated(40).toStdString(),
                          QString("🦬").repeated(longestTitle).toStdString(), 65'535, true};
        QVERIFY(encodeOffer(offer).size() <= largestDatagram);
        QCOMPARE(decodeOffer(encodeOffer(offer)), offer);
        QVERIFY(!decodeOffer(encodeSearch()) && !isSearch(encodeOffer(offer)));
    }
};

TRIADA_TEST(WireTest)

} // namespace triada::net

#include "wire_test.moc"
