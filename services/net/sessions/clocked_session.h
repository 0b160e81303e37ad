#pragma once

#include "services/common/clock.h"
#include "services/net/links/switchboard.h"
#include "services/net/session.h"
#include "services/net/wire/codec.h"

#include <memory>

namespace triada::net {

// What a host's and a guest's session share: its links, waking the core at its deadlines, and telling the screen of
// changes.
class ClockedSession : public trivia::Session {
protected:
    explicit ClockedSession(Clock& clock);

    [[nodiscard]] Millis now() const { return clock_.now(); }
    [[nodiscard]] Switchboard& links() { return links_; }

    // A goodbye closes the connection.
    template <class Message>
    void transmit(room::ConnectionId id, const Message& sent) {
        links_.send(id, encode(sent));
        if (const auto* bye = std::get_if<room::Bye>(&sent)) {
            links_.hangUp(id, bye->reason);
        }
    }

    // The last step of handling any event.
    void publish(Deadline next);

private:
    virtual void wake() = 0;
    virtual void receive(room::ConnectionId id, const Delivery& delivery) = 0;
    virtual void lose(room::ConnectionId id, Problem cause) = 0;

    Clock& clock_;
    Switchboard links_;
    std::unique_ptr<Alarm> alarm_;
    trivia::MatchView published_;
    bool failed_ = false;
};

} // namespace triada::net
