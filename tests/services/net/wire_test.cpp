#include "core/common/nickname.h"
#include "services/duel/codec.h"
#include "services/net/links/framed_link.h"
#include "services/net/links/switchboard.h"
#include "services/net/wire/labels.h"
#include "services/net/wire/offer.h"
#include "tests/support/fake_clock.h"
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
                {{8, trivia::QuestionType::Ordering, "a\n\"b\"", "c", "d", {"e", "f"}, {}, "g", Millis(9'000), true}},
                trivia::Reply("h"),
                {{10,
                  "key",
                  "i",
                  "j",
                  {{Who::Rival,
                    "k",
                    1,
                    true,
                    Millis(11),
                    Millis(12),
                    trivia::Picks{1, -1},
                    {{trivia::Verdict::Wrong, 0.5, true, {true, false}}}}},
                  Who::Rival,
                  "l",
                  0,
                  "m",
                  trivia::Fills{"n", ""}}},
                trivia::Ending::OutOfQuestions,
                trivia::Rematch::RivalAsked,
                0,
                {"o"}};
    }

private slots:
    void readsBackEveryMessageSplitAtEveryByte() {
        const std::vector<message::FromHost> sent{message::Ping{2'147'483'647}, fullView(), trivia::MatchView(),
                                                  message::PicturePart{3, std::string("\0\xff", 2), 7},
                                                  message::Bye{message::Reason::Flooding}};
        QByteArray stream;
        for (const auto& one : sent) {
            stream += framed(encode(one));
        }
        for (qsizetype split = 0; split <= stream.size(); ++split) {
            FrameReader frames(largestHostFrame);
            std::vector<message::FromHost> received;
            for (const QByteArray& piece : {stream.first(split), stream.sliced(split)}) {
                QVERIFY(
                    !decodeEach(frames.read(piece), decodeFromHost, [&](const auto& one) { received.push_back(one); }));
            }
            QVERIFY(received == sent);
        }
    }

    void readsBackWhatAGuestSends() {
        for (const auto& sent : std::vector<message::FromGuest>{
                 message::Hello{"Ñu", "sol", "0123456789abcdef", true, {"x", "y"}}, message::Pong{1}, message::Leave{2},
                 message::Answer{3, 4, Millis(5)}, message::Answer{3, "4", Millis(5)},
                 message::Answer{3, trivia::Picks{4}, Millis(5)}, message::AskRematch{6}, message::Bye{}}) {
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
        struct HeldLink final : Link {
            void send(const QByteArray& message) override { held += message.size(); }
            [[nodiscard]] qint64 backlog() const override { return held; }
            qint64 held = 0;
        };
        testing::FakeClock clock;
        Switchboard switchboard(clock);
        auto* link = new HeldLink;
        const room::ConnectionId id = switchboard.plug(std::unique_ptr<Link>(link));
        Delivery last;
        connect(&switchboard, &Switchboard::received, this, [&](auto, const Delivery& delivery) { last = delivery; });
        const auto hear = [&](int messages, Millis after) {
            clock.advance(after);
            emit link->received({QByteArrayList(messages, "{}")});
            return last.offence;
        };
        for (int second = 0; second < 20; ++second) {
            QVERIFY(!hear(100, Millis(1'000)));
        }
        QCOMPARE(hear(1'000, Millis(9'000)), message::Reason::Flooding);
        QCOMPARE(last.messages.size(), 400);
        switchboard.send(id, QByteArray(Switchboard::largestBacklog + 1, ' '));
        QCOMPARE(hear(1, Millis(9'000)), message::Reason::Flooding);
    }

    void knowsAFrameIsTooLargeFromItsLength() {
        QVERIFY(!FrameReader(10).read(framed(QByteArray(10, ' ')).first(4)).offence);
        QVERIFY(FrameReader(10).read(framed(QByteArray(11, ' ')).first(4)).offence);
    }

    void tidiesLabels() {
        QCOMPARE(tidyLabel(QString("  Ana\n\t María\x1b") + QChar(0x202e), 40), "Ana María");
        QCOMPARE(tidyLabel("🦬🦬🦬", 2), "🦬🦬");
    }

    void fitsTheLargestOfferInADatagram() {
        const Offer offer{std::string(32, 'f'), QString("🦬").repeated(Nickname::longest).toStdString(),
                          QString("🦬").repeated(longestTitle).toStdString(), 65'535, true};
        QVERIFY(encodeOffer(offer).size() <= largestDatagram);
        QCOMPARE(decodeOffer(encodeOffer(offer), offer.kind), offer);
        QVERIFY(!decodeOffer(encodeSearch(offer.kind), offer.kind));
        QVERIFY(!isSearch(encodeOffer(offer), offer.kind));
    }
};

TRIADA_TEST(WireTest)

} // namespace triada::net

#include "wire_test.moc"
