#include "services/duel/session.h"

#include "services/duel/codec.h"
#include "services/net/sessions/guest_driver.h"
#include "services/net/sessions/host_driver.h"

#include <utility>

namespace triada::trivia {
namespace {

class HostSession final : public Session {
public:
    HostSession(Clock& clock, MatchSetup setup, const Invitation& invitation, std::unique_ptr<net::Listener> listener)
        : host_(std::move(setup), listener ? std::optional(invitation) : std::nullopt, clock.now()),
          driver_(clock, host_, std::move(listener), [this] { settled(); }) {
        driver_.settle();
    }

    [[nodiscard]] MatchView view() const override { return host_.match().view(Seat::Host, driver_.now()); }
    [[nodiscard]] std::optional<quint16> port() const override { return driver_.port(); }

    Receipt answer(RoundId round, const Reply& reply) override {
        const Receipt receipt = host_.match().answer(Seat::Host, round, reply, driver_.now());
        driver_.settle();
        return receipt;
    }

    void setPaused(bool paused) override {
        host_.match().setPaused(paused, driver_.now());
        driver_.settle();
    }

    void leave() override {
        host_.match().leave(Seat::Host, driver_.now());
        driver_.settle();
    }

    void askRematch() override {
        host_.match().askRematch(Seat::Host, driver_.now());
        driver_.settle();
    }

private:
    void settled() {
        if (host_.vacancy() == Vacancy::Closed) {
            driver_.stopListening();
        }
        driver_.advertise(host_.vacancy() == Vacancy::Free ? std::optional(net::Turnout()) : std::nullopt);
        publish();
    }

    Host host_;
    net::HostDriver<net::DuelProtocol> driver_;
};

class GuestSession final : public Session {
public:
    GuestSession(Clock& clock, room::Hello hello, net::Route route)
        : guest_(std::move(hello), clock.now()), driver_(clock, guest_, std::move(route), [this] { publish(); }) {
        driver_.settle();
    }

    [[nodiscard]] MatchView view() const override { return guest_.view(driver_.now()); }
    [[nodiscard]] bool admitted() const override { return view().phase != Phase::Waiting; }
    [[nodiscard]] std::optional<net::Failure> failure() const override { return driver_.failure(); }

    Receipt answer(RoundId round, const Reply& reply) override {
        const Receipt receipt = guest_.answer(round, reply, driver_.now());
        driver_.settle();
        return receipt;
    }

    void setPaused(bool /*paused*/) override {}

    void leave() override {
        guest_.leave(driver_.now());
        driver_.settle();
    }

    void askRematch() override {
        guest_.askRematch();
        driver_.settle();
    }

private:
    Guest guest_;
    net::GuestDriver<net::DuelProtocol> driver_;
};

} // namespace

void Session::publish() {
    MatchView current = view();
    current.timeLeft = {};
    publishIfChanged(published_, std::move(current));
}

std::unique_ptr<Session> makeHostSession(Clock& clock, MatchSetup setup, const Invitation& invitation,
                                         std::unique_ptr<net::Listener> listener) {
    return std::make_unique<HostSession>(clock, std::move(setup), invitation, std::move(listener));
}

std::unique_ptr<Session> makeGuestSession(Clock& clock, room::Hello hello, net::Route route) {
    return std::make_unique<GuestSession>(clock, std::move(hello), std::move(route));
}

} // namespace triada::trivia
