#pragma once

#include "core/trivia/match/timing.h"
#include "services/common/clock.h"
#include "services/net/session.h"

#include <memory>

namespace triada::net {

// What a host's and a guest's session share: waking the core at its deadlines, and telling the screen of changes.
class ClockedSession : public trivia::Session {
protected:
    explicit ClockedSession(Clock& clock);

    [[nodiscard]] Millis now() const { return clock_.now(); }
    // The last step of handling any event.
    void publish(trivia::Deadline next);

private:
    virtual void wake() = 0;

    Clock& clock_;
    std::unique_ptr<Alarm> alarm_;
    trivia::MatchView published_;
    bool failed_ = false;
};

} // namespace triada::net
