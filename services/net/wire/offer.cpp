#include "services/net/wire/offer.h"

#include "services/common/json.h"
#include "services/net/wire/fields.h"
#include "services/net/wire/labels.h"

namespace triada::net {
namespace {

const char* searchType(GameKind kind) {
    return kind == GameKind::Duel ? "triada_search" : "triada_arena_search";
}

const char* offerType(GameKind kind) {
    return kind == GameKind::Duel ? "triada_offer" : "triada_arena_offer";
}

} // namespace

QByteArray encodeSearch(GameKind kind) {
    return compactJson(QJsonObject{{"type", searchType(kind)}});
}

bool isSearch(const QByteArray& datagram, GameKind kind) {
    return Field::parse(datagram)["type"].is(searchType(kind));
}

QByteArray encodeOffer(const Offer& offer) {
    QJsonObject json{{"type", offerType(offer.kind)}, {"version", offer.version},       {"id", jsonText(offer.id)},
                     {"host", jsonText(offer.host)},  {"title", jsonText(offer.title)}, {"port", offer.port},
                     {"needs_code", offer.needsCode}};
    if (offer.kind == GameKind::Arena) {
        json["players"] = offer.turnout.players;
        json["under_way"] = offer.turnout.underWay;
    }
    return compactJson(json);
}

std::optional<Offer> decodeOffer(const QByteArray& datagram, GameKind kind) {
    constexpr int longestId = 64;
    const Field json = Field::parse(datagram);
    Offer offer{.id = json["id"].text(longestId),
                .host = json["host"].nickname(),
                .title = json["title"].label(longestTitle),
                .port = static_cast<quint16>(json["port"].number(std::numeric_limits<quint16>::max())),
                .needsCode = json["needs_code"].flag(),
                .version = json["version"].number(),
                .kind = kind};
    // Another version must still be listed, whatever it has made of these two.
    if (kind == GameKind::Arena && offer.version == protocolVersionOf(kind)) {
        constexpr int mostPlayers = 10;
        offer.turnout = {json["players"].number(mostPlayers), json["under_way"].flag()};
    }
    json.require(json["type"].is(offerType(kind)) && !offer.host.empty() && offer.port != 0);
    return json.spoiled() ? std::nullopt : std::optional(std::move(offer));
}

} // namespace triada::net
