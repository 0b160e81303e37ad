#include "core/trivia/match/messages.h"

namespace triada::trivia {

Outgoing fromTheRoom(const room::Outgoing& said) {
    if (const auto* ping = std::get_if<room::Ping>(&said.message)) {
        return {said.to, *ping};
    }
    // The duel has no word for a replaced connection. Its guest noticed a break before the host did.
    const room::Reason reason = std::get<room::Bye>(said.message).reason;
    return {said.to, room::Bye{reason == room::Reason::Replaced ? room::Reason::Silent : reason}};
}

} // namespace triada::trivia
