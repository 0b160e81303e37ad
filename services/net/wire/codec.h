#pragma once

#include "core/trivia/match/messages.h"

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

} // namespace triada::net
