#include "services/arena/lan/session.h"

#include <utility>

namespace triada::arena::lan {

void Session::publish() {
    Published current{view(), record() ? record()->turnCount() : 0, failure().has_value()};
    current.view.timeLeft.reset();
    if (current != published_) {
        published_ = std::move(current);
        emit changed();
    }
}

} // namespace triada::arena::lan
