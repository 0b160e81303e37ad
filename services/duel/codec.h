#pragma once

#include "core/trivia/match/guest.h"
#include "core/trivia/match/host.h"
#include "services/net/game_kind.h"

#include <QByteArray>

#include <tl/expected.hpp>

namespace triada::net {

namespace message = trivia::message;

// A frame's payload.
[[nodiscard]] QByteArray encode(const message::FromGuest& sent);
[[nodiscard]] QByteArray encode(const message::FromHost& sent);

// The error is the reason to give the peer.
[[nodiscard]] tl::expected<message::FromGuest, message::Reason> decodeFromGuest(const QByteArray& payload);
[[nodiscard]] tl::expected<message::FromHost, message::Reason> decodeFromHost(const QByteArray& payload);

// For the drivers.
struct DuelProtocol {
    using Host = trivia::Host;
    using Guest = trivia::Guest;
    static constexpr GameKind kind = GameKind::Duel;

    [[nodiscard]] static QByteArray encode(const auto& sent) { return net::encode(sent); }
    static constexpr auto decodeFromGuest = net::decodeFromGuest;
    static constexpr auto decodeFromHost = net::decodeFromHost;
};

} // namespace triada::net
