#include "core/trivia/match/messages.h"

#include <type_traits>

namespace triada::trivia {

std::optional<room::FromPeer> forTheRoom(const message::FromGuest& received) {
    return std::visit(
        []<class Message>(const Message& message) -> std::optional<room::FromPeer> {
            if constexpr (std::is_constructible_v<room::FromPeer, Message>) {
                return message;
            } else {
                return std::nullopt;
            }
        },
        received);
}

Outgoing fromTheRoom(const room::Outgoing& said) {
    if (const auto* ping = std::get_if<room::Ping>(&said.message)) {
        return {said.to, *ping};
    }
    // The duel has no word for a replaced connection. Its guest noticed a break before the host did.
    const room::Reason reason = std::get<room::Bye>(said.message).reason;
    return {said.to, room::Bye{reason == room::Reason::Replaced ? room::Reason::Silent : reason}};
}

} // namespace triada::trivia
