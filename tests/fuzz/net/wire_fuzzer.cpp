#include "core/trivia/match/guest.h"
#include "core/trivia/match/host.h"
#include "core/trivia/match/tally.h"
#include "services/duel/codec.h"
#include "services/net/links/framed_link.h"
#include "services/net/wire/offer.h"
#include "tests/core/trivia/match/rich_samples.h"

#include <QList>

#include <cstdint>
#include <cstdlib>

// The input is read as a raw stream and as one payload a line, since a fuzzer seldom gets a length right. What
// decodes goes on to a host and a guest in mid-match.
namespace triada::net {
namespace {

void insist(bool condition) {
    if (!condition) {
        std::abort();
    }
}

template <class Message>
std::vector<Message> decodeStream(const QByteArray& stream,
                                  tl::expected<Message, message::Reason> decode(const QByteArray&)) {
    const Delivery whole = FrameReader(largestGuestFrame).read(stream);
    FrameReader frames(largestGuestFrame);
    Delivery pieced;
    const qsizetype piece = 1 + stream.size() % 61;
    for (qsizetype offset = 0; offset < stream.size() && !pieced.offence; offset += piece) {
        const Delivery delivery = frames.read(stream.mid(offset, piece));
        pieced = {pieced.messages + delivery.messages, delivery.offence};
    }
    insist(whole.messages == pieced.messages && whole.offence == pieced.offence);
    std::vector<Message> messages;
    std::ignore = decodeEach(whole, decode, [&](const Message& message) { messages.push_back(message); });
    return messages;
}

// Lets time pass, with a guest on connection 1 who answers every ping. All that the host sends must decode.
void runHost(trivia::Host& host, Millis now) {
    host.advance(now);
    for (auto outbox = host.flush(now); !outbox.empty(); outbox = host.flush(now)) {
        for (const auto& [id, sent] : outbox) {
            if (const auto* ping = std::get_if<message::Ping>(&sent)) {
                host.receive(id, message::Pong{ping->nonce}, now);
            } else {
                insist(decodeFromHost(encode(sent)).has_value());
            }
        }
    }
}

trivia::Host hostInMidMatch(trivia::MatchSetup setup, const std::vector<std::string>& features) {
    trivia::Host host(std::move(setup), trivia::Invitation(), {});
    host.connected(1, "guest", {});
    host.receive(1, message::Hello{"Beto", "", "0123456789abcdef", false, features}, {});
    runHost(host, {});
    runHost(host, trivia::leadInTime);
    return host;
}

const trivia::Host& plainHost() {
    static const trivia::Host host = hostInMidMatch(testing::sampleSetup(3), {});
    return host;
}

const trivia::Host& richHost() {
    static const trivia::Host host = [] {
        trivia::MatchSetup setup{.order = trivia::Order::Once};
        for (int number = 0; number < testing::richSampleKinds; ++number) {
            setup.questions.push_back(testing::richQuestion(number));
        }
        return hostInMidMatch(std::move(setup), {trivia::richQuestions});
    }();
    return host;
}

void feedHost(const trivia::Host& playing, const std::vector<message::FromGuest>& messages) {
    if (messages.empty()) {
        return;
    }
    trivia::Host host = playing;
    Millis now = trivia::leadInTime;
    trivia::ConnectionId id = 1;
    for (const auto& received : messages) {
        if (std::holds_alternative<message::Hello>(received)) {
            host.connected(++id, "caller", now);
        }
        host.receive(id, received, now);
        runHost(host, now += Millis(1'100));
        const trivia::MatchView view = host.match().view(trivia::Seat::Host, now);
        insist(view.you.score + view.rival.value().score <= view.asked);
    }
}

void feedGuest(const std::vector<message::FromHost>& messages) {
    trivia::Guest guest({"Beto"}, {});
    trivia::Tally tally;
    Millis now{};
    for (const auto& received : messages) {
        guest.receive(received, now);
        if (const auto question = guest.view(now).question) {
            for (const trivia::Reply& reply :
                 std::initializer_list<trivia::Reply>{"1", 0, trivia::Picks{1, 0}, trivia::Fills{"1/2", ""}}) {
                guest.answer(question->round, reply, now);
            }
        }
        tally.follow(guest.view(now));
        guest.askRematch();
        guest.advance(now += Millis(100));
        const trivia::MatchView view = guest.view(now);
        insist(view.timeLeft >= Millis(0) && view.ending.has_value() == (view.phase == trivia::Phase::Ended));
    }
}

} // namespace
} // namespace triada::net

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    namespace net = triada::net;
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QByteArray lines;
    for (const QByteArray& line : input.split('\n')) {
        lines += net::framed(line);
    }
    for (const QByteArray& stream : {input, lines}) {
        const auto fromGuest = net::decodeStream(stream, net::decodeFromGuest);
        net::feedHost(net::plainHost(), fromGuest);
        net::feedHost(net::richHost(), fromGuest);
        net::feedGuest(net::decodeStream(stream, net::decodeFromHost));
    }
    constexpr net::GameKind duel = net::GameKind::Duel;
    if (const auto offer = net::decodeOffer(input, duel)) {
        net::insist(!net::isSearch(input, duel) && net::decodeOffer(net::encodeOffer(*offer), duel));
    }
    return 0;
}
