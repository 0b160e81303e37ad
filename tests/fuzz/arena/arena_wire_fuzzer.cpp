#include "core/arena/bots/bot.h"
#include "services/arena/lan/codec.h"
#include "services/net/wire/offer.h"

#include <QList>

#include <cstdint>
#include <cstdlib>

// The input is one payload a line; fuzz_wire covers the frames. What decodes as a guest's goes to a host, in its lobby
// and in mid-match, while an honest guest sits at the same table and must keep up. What decodes as a host's goes to a
// guest, whose view must stay one that a screen can rely on.
namespace triada::arena::lan {
namespace {

constexpr room::ConnectionId honestConnection = 1;

void insist(bool condition) {
    if (!condition) {
        std::abort();
    }
}

template <class Message, class Decode>
Message overTheWire(const Message& sent, Decode decode) {
    const auto received = decode(Protocol::encode(sent));
    insist(received.has_value());
    return *received;
}

// The host, the honest guest Beto, and Caro, whose pings are answered and whose other messages are the input.
struct Scene {
    Host host{{"Ana", {RuleSet::Quick, shortestTurnClock}, 7}, "", 1};
    Guest honest{{"Beto", "", "the honest guest's own token"}, {}};
    room::ConnectionId fuzzed = honestConnection + 1;
    Millis now{};

    void exchange() {
        for (bool quiet = false; !quiet;) {
            for (const FromGuest& sent : honest.flush()) {
                host.receive(honestConnection, sent, now);
            }
            const std::vector<Outgoing> outbox = host.flush(now);
            quiet = outbox.empty();
            for (const auto& [id, sent] : outbox) {
                if (id == honestConnection) {
                    honest.receive(overTheWire(sent, Protocol::decodeFromHost), now);
                } else if (const auto* ping = std::get_if<room::Ping>(&sent)) {
                    host.receive(id, room::Pong{ping->nonce}, now);
                }
            }
        }
    }

    void take(const FromGuest& received) {
        if (std::holds_alternative<room::Hello>(received)) {
            host.connected(++fuzzed, "caller", now);
        }
        host.receive(fuzzed, received, now);
        host.advance(now += Millis(1'100));
        if (const auto due = host.table().dueBotTurn()) {
            host.playBot(*due, chooseTurn(host.table().record()->match(), due->level, 1), now);
        }
        exchange();
        insist(honest.view(now).contact == Contact::Connected && honest.record() == host.table().record());
    }
};

const Scene& inLobby() {
    static const Scene scene = [] {
        Scene made;
        made.host.connected(honestConnection, "honest", {});
        made.exchange();
        made.take(room::Hello{"Caro", "", "0123456789abcdef"});
        made.host.request(Pick{SeatId{0}}, made.now);
        made.honest.request(Pick{SeatId{1}}, made.now);
        made.take(Pick{SeatId{2}});
        return made;
    }();
    return scene;
}

// It is Caro's turn.
const Scene& inMatch() {
    static const Scene scene = [] {
        Scene made = inLobby();
        made.host.request(Start{}, made.now);
        made.host.request(Play{1, 0}, made.now);
        made.exchange();
        made.honest.request(Play{1, 1}, made.now);
        made.exchange();
        insist(made.honest.record()->turnCount() == 2);
        return made;
    }();
    return scene;
}

void feedHost(Scene scene, const std::vector<FromGuest>& messages) {
    for (const FromGuest& received : messages) {
        scene.take(received);
        const View view = scene.host.view(scene.now);
        insist(view.seats[1].heroClass == HeroClass::Warrior && !view.seats[0].resigning && !view.seats[1].resigning);
    }
    // Whatever names came in, a match can start with them.
    scene.host.request(Start{}, scene.now);
    scene.take(room::Bye{});
}

void feedGuest(Guest guest, Millis now, const std::vector<FromHost>& messages) {
    for (const FromHost& received : messages) {
        guest.receive(received, now += Millis(100));
        const View view = guest.view(now);
        insist(view.started == guest.record().has_value() && view.timeLeft.value_or(Millis(0)) >= Millis(0));
        if (const auto& record = guest.record()) {
            insist(record->match().isConsistent() && againstBots(*record, view).match() == record->match());
            guest.request(Play{view.match, record->turnCount()}, now);
        }
        for (const FromGuest& sent : guest.flush()) {
            insist(std::holds_alternative<room::Hello>(sent) || overTheWire(sent, Protocol::decodeFromGuest) == sent);
        }
    }
}

void feed(const QByteArray& input) {
    std::vector<FromGuest> fromGuest;
    std::vector<FromHost> fromHost;
    for (const QByteArray& line : input.split('\n')) {
        Protocol::decodeFromGuest(line).map([&](const FromGuest& decoded) { fromGuest.push_back(decoded); });
        Protocol::decodeFromHost(line).map([&](const FromHost& decoded) { fromHost.push_back(decoded); });
    }
    if (!fromGuest.empty()) {
        feedHost(inLobby(), fromGuest);
        feedHost(inMatch(), fromGuest);
    }
    feedGuest(Guest({"Beto"}, {}), {}, fromHost);
    feedGuest(inMatch().honest, inMatch().now, fromHost);
    if (const auto offer = net::decodeOffer(input, Protocol::kind)) {
        insist(net::decodeOffer(net::encodeOffer(*offer), Protocol::kind).has_value());
    }
}

} // namespace
} // namespace triada::arena::lan

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    triada::arena::lan::feed(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
