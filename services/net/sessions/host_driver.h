#pragma once

#include "services/net/sessions/driver.h"

#include <optional>
#include <utility>

namespace triada::net {

// Joins a game's host to a clock and to its guests' links. The host must outlive it, and quits when it is destroyed.
template <class Protocol>
class HostDriver final : public Driver {
public:
    // With no listener, nobody can call.
    HostDriver(Clock& clock, typename Protocol::Host& host, std::unique_ptr<Listener> listener,
               std::function<void()> settled)
        : Driver(clock, std::move(settled)), host_(host), listener_(std::move(listener)) {
        if (listener_) {
            port_ = listener_->port();
            listener_->onAccept([this](std::unique_ptr<Link> link, const std::string& origin) {
                host_.connected(links().plug(std::move(link)), origin, now());
                settle();
            });
        }
    }

    ~HostDriver() override {
        host_.quit(now());
        HostDriver::send();
    }

    [[nodiscard]] std::optional<quint16> port() const { return port_; }
    void stopListening() { listener_.reset(); }
    void advertise(std::optional<Turnout> turnout) {
        if (listener_) {
            listener_->advertise(turnout);
        }
    }

private:
    void receive(room::ConnectionId id, const Delivery& delivery) override {
        const Millis arrival = now();
        const auto take = [&](const auto& received) { host_.receive(id, received, arrival); };
        if (const auto offence = decodeEach(delivery, Protocol::decodeFromGuest, take)) {
            host_.expel(id, *offence, arrival);
        }
    }

    void lose(room::ConnectionId id, Problem /*cause*/) override { host_.disconnected(id, now()); }
    void wake() override { host_.advance(now()); }
    [[nodiscard]] Deadline nextDeadline() const override { return host_.nextDeadline(); }

    void send() override {
        for (const auto& [id, sent] : host_.flush(now())) {
            transmit<Protocol>(id, sent);
        }
    }

    typename Protocol::Host& host_;
    std::unique_ptr<Listener> listener_;
    std::optional<quint16> port_;
};

} // namespace triada::net
