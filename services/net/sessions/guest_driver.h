#pragma once

#include "services/net/sessions/driver.h"
#include "services/net/sessions/failures.h"

#include <optional>
#include <utility>

namespace triada::net {

// Joins a game's guest to a clock and to one link after another. The guest must outlive it, and leaves when it is
// destroyed.
template <class Protocol>
class GuestDriver final : public Driver {
public:
    // Messages that arrive together are settled together. `heard`, if given, runs after each of them.
    GuestDriver(Clock& clock, typename Protocol::Guest& guest, Route route, std::function<void()> settled,
                std::function<void()> heard = {})
        : Driver(clock, std::move(settled)), guest_(guest), route_(std::move(route)), heard_(std::move(heard)) {}

    ~GuestDriver() override {
        guest_.hangUp(room::Reason::Leaving, now());
        GuestDriver::send();
    }

    // Why the guest never got in.
    [[nodiscard]] std::optional<Failure> failure() const {
        const auto refusal = guest_.refusal();
        if (!refusal) {
            return std::nullopt;
        }
        return joinFailure(linkProblem_.value_or(*refusal), route_.place, Protocol::kind);
    }

private:
    void receive(room::ConnectionId /*id*/, const Delivery& delivery) override {
        const Millis arrival = now();
        const auto take = [&](const auto& received) {
            guest_.receive(received, arrival);
            if (heard_) {
                heard_();
            }
        };
        if (const auto offence = decodeEach(delivery, Protocol::decodeFromHost, take)) {
            guest_.hangUp(*offence, arrival);
        }
    }

    void lose(room::ConnectionId /*id*/, Problem cause) override {
        linkProblem_ = cause;
        guest_.disconnected(now());
    }

    void wake() override { guest_.advance(now()); }
    [[nodiscard]] Deadline nextDeadline() const override { return guest_.nextDeadline(); }

    void send() override {
        for (const auto& sent : guest_.flush()) {
            if (std::holds_alternative<room::Hello>(sent)) {
                connection_ = links().plug(route_.dial());
            }
            transmit<Protocol>(connection_, sent);
        }
    }

    typename Protocol::Guest& guest_;
    Route route_;
    std::function<void()> heard_;
    room::ConnectionId connection_ = 0;
    std::optional<Failure::Cause> linkProblem_;
};

} // namespace triada::net
