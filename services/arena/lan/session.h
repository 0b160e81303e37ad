#pragma once

#include "core/arena/lan/requests.h"
#include "services/common/clock.h"
#include "services/net/links/link.h"
#include "services/net/sessions/session.h"

#include <memory>
#include <optional>
#include <utility>

namespace triada::arena::lan {

class Host;

// One computer's side of an arena on the network, as its host or as a guest. Destroying it leaves for good: a guest's
// hero resigns, and a host's guests are told.
class Session : public net::Session {
public:
    // With the time left as of this call.
    [[nodiscard]] virtual View view() const = 0;
    // Nothing in the lobby. Within one View::match it only grows, at times by several turns at once. A guest's own turn
    // enters it when the host has taken it.
    [[nodiscard]] virtual const std::optional<Record>& record() const = 0;

    virtual void request(const Request& request) = 0;
    // The turn that is due.
    void play(const Turn& turn) { request(Play{view().match, turnCount(), turn}); }
    void resign(SeatId seat) { request(Resign{view().match, seat}); }

protected:
    void publish();

private:
    [[nodiscard]] int turnCount() const { return record() ? record()->turnCount() : 0; }

    std::pair<View, int> published_; // With the number of turns.
};

[[nodiscard]] std::unique_ptr<Session> makeHostSession(Clock& clock, Host host,
                                                       std::unique_ptr<net::Listener> listener);
[[nodiscard]] std::unique_ptr<Session> makeGuestSession(Clock& clock, room::Hello hello, net::Route route);

} // namespace triada::arena::lan
