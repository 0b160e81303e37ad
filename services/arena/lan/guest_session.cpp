#include "services/arena/lan/guest_session.h"

#include <utility>

namespace triada::arena::lan {

// It publishes after each message, because a match's last turn can arrive together with the lobby that takes its record
// away.
GuestSession::GuestSession(Clock& clock, room::Hello hello, net::Route route)
    : guest_(std::move(hello), clock.now()),
      driver_(clock, guest_, std::move(route), [this] { publish(); }, [this] { publish(); }) {
    driver_.settle();
}

void GuestSession::request(const Request& request) {
    guest_.request(request, driver_.now());
    driver_.settle();
}

} // namespace triada::arena::lan
