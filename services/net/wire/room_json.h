#pragma once

#include "services/net/game_kind.h"
#include "services/net/wire/fields.h"

#include <tl/expected.hpp>

#include <optional>

// A room's messages, which the duel and the arena spell alike.
namespace triada::net {

// A game's own writer of messages derives from this one.
struct RoomMessageToJson {
    GameKind kind;

    QJsonObject operator()(const room::Hello& hello) const;
    QJsonObject operator()(room::Ping ping) const;
    QJsonObject operator()(room::Pong pong) const;
    QJsonObject operator()(room::Bye bye) const;
};

// Set for a hello that is meant for another game or version.
[[nodiscard]] std::optional<room::Reason> misaddressed(const Field& json, GameKind kind);
[[nodiscard]] room::Hello readHello(const Field& json);
[[nodiscard]] room::Bye readBye(const Field& json);

// `readOwn` gives the message if it is of one of the game's own types. The error is the reason to give the peer.
template <class Message>
[[nodiscard]] tl::expected<Message, room::Reason> decodeMessage(const QByteArray& payload, GameKind kind,
                                                                std::optional<Message> readOwn(const Field&)) {
    const Field json = Field::parse(payload);
    const Field type = json["type"];
    std::optional<Message> read;
    if constexpr (std::is_constructible_v<Message, room::Hello>) {
        if (type.is("hello")) {
            // Before the other fields, which another version may spell differently.
            if (const auto reason = misaddressed(json, kind)) {
                return tl::unexpected(*reason);
            }
            read = readHello(json);
        } else if (type.is("pong")) {
            read = room::Pong{json["nonce"].number()};
        }
    } else if (type.is("ping")) {
        read = room::Ping{json["nonce"].number()};
    }
    if (!read) {
        read = type.is("bye") ? readBye(json) : readOwn(json);
    }
    if (!read || json.spoiled()) {
        return tl::unexpected(room::Reason::Garbled);
    }
    return std::move(*read);
}

} // namespace triada::net
