#include "services/arena/lan/guest_session.h"

#include <utility>

namespace triada::arena::lan {

GuestSession::GuestSession(Clock& clock, room::Hello hello, net::Route route)
    : guest_(std::move(hello), clock.now()), driver_(clock, guest_, std::move(route), [this] { publish(); }) {
    driver_.settle();
}

void GuestSession::request(const Request& request) {
    guest_.request(request, driver_.now());
    driver_.settle();
}

} // namespace triada::arena::lan
