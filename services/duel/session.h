#pragma once

#include "core/trivia/match/setup.h"
#include "core/trivia/match/view.h"
#include "services/common/clock.h"
#include "services/net/links/link.h"
#include "services/net/sessions/session.h"

#include <memory>

namespace triada::trivia {

struct Invitation;

// One player's side of a match: alone, hosting or as a guest. Destroying it leaves the match and tells the rival.
class Session : public net::Session {
public:
    // With the time left as of this call.
    [[nodiscard]] virtual MatchView view() const = 0;

    virtual Receipt answer(RoundId round, const Reply& reply) = 0;
    // A duel cannot be paused.
    virtual void setPaused(bool paused) = 0;
    // Ends the match on both screens. The players stay connected, for a rematch.
    virtual void leave() = 0;
    // After the end: alone it starts again at once, and in a duel when both have asked.
    virtual void askRematch() = 0;

protected:
    void publish();

private:
    MatchView published_;
};

// With no listener it is solo play.
[[nodiscard]] std::unique_ptr<Session> makeHostSession(Clock& clock, MatchSetup setup, const Invitation& invitation,
                                                       std::unique_ptr<net::Listener> listener);
[[nodiscard]] std::unique_ptr<Session> makeGuestSession(Clock& clock, room::Hello hello, net::Route route);

} // namespace triada::trivia
