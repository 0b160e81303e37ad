#pragma once

#include "services/net/wire/codec.h"

#include <QByteArray>

#include <optional>
#include <string>

namespace triada::net {

// A host's reply to a search for games.
struct Offer {
    std::string id; // The same game may be heard by several routes.
    std::string host;
    std::string title;
    quint16 port = 0;
    bool needsCode = false;
    int version = protocolVersion;

    bool operator==(const Offer&) const = default;
};

// Each of these is one datagram.
constexpr qint64 largestDatagram = 1200;
[[nodiscard]] QByteArray encodeSearch();
[[nodiscard]] bool isSearch(const QByteArray& datagram);
[[nodiscard]] QByteArray encodeOffer(const Offer& offer);
[[nodiscard]] std::optional<Offer> decodeOffer(const QByteArray& datagram);

} // namespace triada::net
