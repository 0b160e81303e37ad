#pragma once

#include "services/common/clock.h"
#include "services/net/links/switchboard.h"

#include <functional>
#include <memory>
#include <variant>

// Each game's host and guest are state machines in the core, which touch no socket and read no clock. A driver gives
// one of them both: it decodes what arrives, sends what the machine has to say, and wakes it at its deadlines.
//
// A game describes itself to the drivers with a `Protocol`: a struct that names its `Host`, its `Guest` and its `kind`,
// and has `encode()` for both sides' messages, `decodeFromGuest()` and `decodeFromHost()`.
namespace triada::net {

// What a host's and a guest's driver share.
class Driver {
public:
    virtual ~Driver() = default;
    Q_DISABLE_COPY_MOVE(Driver)

    [[nodiscard]] Millis now() const { return clock_.now(); }
    // The last step of handling any event. The owner calls it too, at the start and after it has called the machine.
    void settle();

protected:
    // `settled` runs at the end of each settle().
    Driver(Clock& clock, std::function<void()> settled);

    [[nodiscard]] Switchboard& links() { return links_; }

    // A goodbye closes the connection.
    template <class Protocol, class Message>
    void transmit(room::ConnectionId id, const Message& sent) {
        links_.send(id, Protocol::encode(sent));
        if (const auto* bye = std::get_if<room::Bye>(&sent)) {
            links_.hangUp(id, bye->reason);
        }
    }

private:
    virtual void receive(room::ConnectionId id, const Delivery& delivery) = 0;
    virtual void lose(room::ConnectionId id, Problem cause) = 0;
    virtual void wake() = 0;
    virtual void send() = 0;
    [[nodiscard]] virtual Deadline nextDeadline() const = 0;

    Clock& clock_;
    Switchboard links_;
    std::unique_ptr<Alarm> alarm_;
    std::function<void()> settled_;
};

} // namespace triada::net
