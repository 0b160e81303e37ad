#pragma once

#include "services/arena/lan/codec.h"
#include "services/arena/lan/session.h"
#include "services/common/background_job.h"
#include "services/net/sessions/host_driver.h"

namespace triada::arena::lan {

// Besides driving the host, it thinks for the bots.
class HostSession final : public Session {
public:
    HostSession(Clock& clock, Host host, std::unique_ptr<net::Listener> listener);

    [[nodiscard]] View view() const override { return host_.view(driver_.now()); }
    [[nodiscard]] const std::optional<Record>& record() const override { return host_.table().record(); }
    [[nodiscard]] std::optional<quint16> port() const override { return driver_.port(); }

    void request(const Request& request) override;

private:
    void settled();
    void think(const BotTurn& due);

    Host host_;
    net::HostDriver<Protocol> driver_;
    std::optional<BotTurn> thinkingOf_;
    BackgroundJob thought_;
};

} // namespace triada::arena::lan
