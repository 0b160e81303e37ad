#pragma once

#include "services/net/game_kind.h"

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
    int version = protocolVersionOf(GameKind::Duel);
    GameKind kind = GameKind::Duel;
    Turnout turnout;

    bool operator==(const Offer&) const = default;
};

// Each of these is one datagram. Each kind of game has its own two types, which the other kind ignores.
constexpr qint64 largestDatagram = 1200;
[[nodiscard]] QByteArray encodeSearch(GameKind kind);
[[nodiscard]] bool isSearch(const QByteArray& datagram, GameKind kind);
[[nodiscard]] QByteArray encodeOffer(const Offer& offer);
[[nodiscard]] std::optional<Offer> decodeOffer(const QByteArray& datagram, GameKind kind);

} // namespace triada::net
