#pragma once

#include "services/arena/lan/codec.h"
#include "services/arena/lan/session.h"
#include "services/net/sessions/guest_driver.h"

namespace triada::arena::lan {

class GuestSession final : public Session {
public:
    GuestSession(Clock& clock, room::Hello hello, net::Route route);

    [[nodiscard]] View view() const override { return guest_.view(driver_.now()); }
    [[nodiscard]] const std::optional<Record>& record() const override { return guest_.record(); }
    [[nodiscard]] std::optional<net::Failure> failure() const override { return driver_.failure(); }

    void request(const Request& request) override;

private:
    Guest guest_;
    net::GuestDriver<Protocol> driver_;
};

} // namespace triada::arena::lan
