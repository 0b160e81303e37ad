#pragma once

#include "core/arena/lan/guest.h"
#include "core/arena/lan/host.h"
#include "services/net/game_kind.h"

#include <QByteArray>

#include <tl/expected.hpp>

namespace triada::arena::lan {

// The arena's messages as the payloads of frames: see docs/dev/arena-protocol.md.
struct Protocol {
    using Host = lan::Host;
    using Guest = lan::Guest;
    static constexpr net::GameKind kind = net::GameKind::Arena;

    [[nodiscard]] static QByteArray encode(const FromGuest& sent);
    [[nodiscard]] static QByteArray encode(const FromHost& sent);

    // The error is the reason to give the peer.
    [[nodiscard]] static tl::expected<FromGuest, room::Reason> decodeFromGuest(const QByteArray& payload);
    [[nodiscard]] static tl::expected<FromHost, room::Reason> decodeFromHost(const QByteArray& payload);
};

} // namespace triada::arena::lan
