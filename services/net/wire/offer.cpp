#include "services/net/wire/offer.h"

#include "services/net/wire/fields.h"
#include "services/net/wire/labels.h"

namespace triada::net {

QByteArray encodeSearch() {
    return compact({{"type", "triada_search"}});
}

bool isSearch(const QByteArray& datagram) {
    return Field::parse(datagram)["type"].is("triada_search");
}

QByteArray encodeOffer(const Offer& offer) {
    return compact({{"type", "triada_offer"},
                    {"version", offer.version},
                    {"id", jsonText(offer.id)},
                    {"host", jsonText(offer.host)},
                    {"title", jsonText(offer.title)},
                    {"port", offer.port},
                    {"needs_code", offer.needsCode}});
}

std::optional<Offer> decodeOffer(const QByteArray& datagram) {
    constexpr int longestId = 64;
    const Field json = Field::parse(datagram);
    Offer offer{.id = json["id"].text(longestId),
                .host = json["host"].nickname(),
                .title = json["title"].label(longestTitle),
                .port = static_cast<quint16>(json["port"].number(std::numeric_limits<quint16>::max())),
                .needsCode = json["needs_code"].flag(),
                .version = json["version"].number()};
    json.require(json["type"].is("triada_offer") && !offer.host.empty() && offer.port != 0);
    return json.spoiled() ? std::nullopt : std::optional(std::move(offer));
}

} // namespace triada::net
