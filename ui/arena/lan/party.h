#pragma once

#include "services/arena/lan/lobby.h"
#include "ui/common/page.h"

namespace triada::arena {

// This computer's place in an arena on the network. The lobby and each match hand it on to the next page, and when the
// last of them goes, the computer has left.
struct Party {
    std::unique_ptr<lan::Session> session;
    QString nickname;
    // The host's, for inviting others.
    QString code;
    std::vector<net::LocalAddress> addresses;

    [[nodiscard]] bool hosts() const { return session->port().has_value(); }
};

// The lobby, or the match if one is being played.
[[nodiscard]] Page* makePartyPage(const Context& context, const std::shared_ptr<Party>& party);

[[nodiscard]] inline bool isPersonHere(const lan::Seat& seat) {
    return seat.yours && !seat.bot;
}

// Whether the host is gone for good, as far as this computer goes.
[[nodiscard]] inline bool isCutOff(const lan::View& view) {
    return view.contact == lan::Contact::HostLeft || view.contact == lan::Contact::Removed ||
           view.contact == lan::Contact::Lost;
}

} // namespace triada::arena
