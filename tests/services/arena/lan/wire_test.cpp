#include "core/arena/record_file.h"
#include "services/arena/lan/codec.h"
#include "services/net/links/framed_link.h"
#include "services/net/wire/offer.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena::lan {

class ArenaWireTest : public QObject {
    Q_OBJECT

    // All that a guest is sent while the host picks this class and hides it.
    static QByteArray bytesAfterHiding(HeroClass heroClass) {
        Host host({"Ana"}, "", 1);
        host.request(Pick{SeatId{0}, heroClass, true}, {});
        host.connected(1, "guest", {});
        host.receive(1, room::Hello{"Beto", "", "0123456789abcdef"}, {});
        host.receive(1, room::Pong{std::get<room::Ping>(host.flush({}).at(0).message).nonce}, {});
        QByteArray bytes;
        for (const Outgoing& sent : host.flush({})) {
            bytes += Protocol::encode(sent.message);
        }
        return bytes;
    }

private slots:
    void readsBackWhatItWrites() {
        for (const FromGuest& sent :
             std::vector<FromGuest>{room::Hello{"Ñu 🦬", "sol", "0123456789abcdef", true}, room::Pong{3},
                                    Pick{SeatId{4}, HeroClass::Archer, true}, Play{1, 2, {{-3, 2}, 9}}, Play{1, 2},
                                    Resign{5, SeatId{6}}, room::Bye{room::Reason::OtherGame}}) {
            QCOMPARE(Protocol::decodeFromGuest(Protocol::encode(sent)).value(), sent);
        }
        const Seat full{SeatId{7}, "<b>",           BotLevel::Careful, true, true, true,
                        true,      HeroClass::Mage, Presence::Away,    true, true};
        const View view{.match = 2,
                        .started = true,
                        .options = {RuleSet::Quick, Millis(5'000)},
                        .seats = {full, {.name = "Ana"}},
                        .watchers = {"Caro"}};
        for (const FromHost& sent : std::vector<FromHost>{
                 room::Ping{1}, Update{}, Update{view, "a\nb", 3, {Turn{{0, -5}, 0}, Resignation{}}, Millis(8)}}) {
            QCOMPARE(Protocol::decodeFromHost(Protocol::encode(sent)).value(), sent);
        }
    }

    void spellsItsMessagesAsDocumented() {
        QCOMPARE(Protocol::encode(FromGuest(Play{1, 4, {{-1, 2}, 0}})),
                 "{\"match\":1,\"number\":4,\"turn\":{\"dx\":-1,\"dy\":2,\"target\":0},\"type\":\"play\"}");
        QCOMPARE(Protocol::encode(FromHost(room::Bye{room::Reason::OtherGame})),
                 "{\"other_game\":true,\"reason\":\"other_version\",\"type\":\"bye\"}");
    }

    void namesWhyItRefusesAMessage() {
        using enum room::Reason;
        const std::vector<std::pair<QByteArray, room::Reason>> refused{
            {"{'type':'hello','arena_version':2,'nickname':[]}", OtherVersion},
            {"{'type':'hello','version':1}", OtherGame},
            {"{'type':'pick','seat':0,'class':'X'}", Garbled},
            {"{'type':'play','match':1,'number':0,'turn':{'dx':21,'dy':0}}", Garbled},
            {"{'type':'play','match':1,'number':0,'turn':{'dx':0.5,'dy':0}}", Garbled},
            {"{'type':'play','match':1,'number':0,'turn':{'dx':0,'dy':0,'target':10}}", Garbled},
            {"{'type':'play','match':1,'number':0,'turn':{'resign':true}}", Garbled},
            {"{'type':'start'}", Garbled},
            {"{'type':'ping','nonce':1}", Garbled},
        };
        for (auto [payload, reason] : refused) {
            QCOMPARE(Protocol::decodeFromGuest(payload.replace('\'', '"')).error(), reason);
        }
    }

    void sendsTheSameBytesWhicheverClassIsHidden() {
        QVERIFY(bytesAfterHiding(HeroClass::Mage).contains("\"hidden\":true"));
        QCOMPARE(bytesAfterHiding(HeroClass::Mage), bytesAfterHiding(HeroClass::Archer));
    }

    void fitsTheLongestMatchInOneMessage() {
        Record record(
            deal(Rules::classic(), {{.name = "A", .start = Cell{0, 0}}, {.name = "B", .start = Cell{9, 9}}}, 1)
                .value());
        for (int turn = 0; turn < mostTurns + maxPlayers; ++turn) {
            const int way = turn % 4 < 2 ? 1 : -1;
            QVERIFY(record.play(Turn{{way, way}, 9}));
        }
        const QByteArray payload = Protocol::encode(FromHost(Update{.record = writeRecord(record)}));
        QVERIFY(payload.size() < net::largestHostFrame);
        QVERIFY(Protocol::decodeFromHost(payload));
    }

    void keepsItsDatagramsApartFromTheDuels() {
        using enum net::GameKind;
        const net::Offer offer{.id = "one", .host = "Ana", .port = 1, .kind = Arena, .turnout = {10, true}};
        QCOMPARE(net::decodeOffer(net::encodeOffer(offer), Arena), offer);
        QVERIFY(!net::decodeOffer(net::encodeOffer(offer), Duel));
        QVERIFY(!net::isSearch(net::encodeSearch(Arena), Duel));
        QVERIFY(!net::isSearch(net::encodeSearch(Duel), Arena));
    }
};

TRIADA_TEST(ArenaWireTest)

} // namespace triada::arena::lan

#include "wire_test.moc"
