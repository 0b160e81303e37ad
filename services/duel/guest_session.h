#pragma once

#include "core/trivia/match/guest.h"
#include "services/duel/codec.h"
#include "services/duel/session.h"
#include "services/net/sessions/guest_driver.h"

#include <optional>

namespace triada::net {

class GuestSession final : public trivia::Session {
public:
    GuestSession(Clock& clock, message::Hello hello, Route route);

    [[nodiscard]] trivia::MatchView view() const override { return guest_.view(driver_.now()); }
    [[nodiscard]] std::optional<Failure> failure() const override { return driver_.failure(); }

    trivia::Receipt answer(trivia::RoundId round, const trivia::Reply& reply) override;
    void setPaused(bool) override {}
    void leave() override;
    void askRematch() override;

private:
    trivia::Guest guest_;
    GuestDriver<DuelProtocol> driver_;
};

} // namespace triada::net
