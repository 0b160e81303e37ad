#include "services/duel/session.h"

#include <utility>

namespace triada::trivia {

void Session::publish() {
    MatchView current = view();
    current.timeLeft = {};
    const bool failed = failure().has_value();
    if (current != published_ || failed != failed_) {
        published_ = std::move(current);
        failed_ = failed;
        emit changed();
    }
}

} // namespace triada::trivia
