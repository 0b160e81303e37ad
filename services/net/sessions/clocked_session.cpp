#include "services/net/sessions/clocked_session.h"

#include <utility>

namespace triada::net {

ClockedSession::ClockedSession(Clock& clock)
    : clock_(clock), links_(clock), alarm_(clock.makeAlarm([this] { wake(); })) {
    connect(&links_, &Switchboard::received, this, &ClockedSession::receive);
    connect(&links_, &Switchboard::closed, this, &ClockedSession::lose);
}

void ClockedSession::publish(Deadline next) {
    if (next) {
        alarm_->startAt(*next);
    } else {
        alarm_->stop();
    }

    trivia::MatchView current = view();
    current.timeLeft = {};
    const bool failed = failure().has_value();
    if (current != published_ || failed != failed_) {
        published_ = std::move(current);
        failed_ = failed;
        emit changed();
    }
}

} // namespace triada::net
