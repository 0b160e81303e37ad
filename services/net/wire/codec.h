#pragma once

#include "core/trivia/match/messages.h"
#include "services/net/links/link.h"

#include <QByteArray>

#include <tl/expected.hpp>

namespace triada::net {

namespace message = trivia::message;

constexpr int protocolVersion = 1;

// A frame's payload.
[[nodiscard]] QByteArray encode(const message::FromGuest& sent);
[[nodiscard]] QByteArray encode(const message::FromHost& sent);

// The error is the reason to give the peer: Garbled or OtherVersion.
[[nodiscard]] tl::expected<message::FromGuest, message::Reason> decodeFromGuest(const QByteArray& payload);
[[nodiscard]] tl::expected<message::FromHost, message::Reason> decodeFromHost(const QByteArray& payload);

// Hands over a delivery's messages up to the first that cannot be read. The result is the reason to drop the peer.
template <class Decode, class Take>
[[nodiscard]] std::optional<message::Reason> decodeEach(const Delivery& delivery, Decode decode, Take take) {
    for (const QByteArray& payload : delivery.messages) {
        const auto decoded = decode(payload);
        if (!decoded) {
            return decoded.error();
        }
        take(*decoded);
    }
    return delivery.offence;
}

} // namespace triada::net
