#include "services/net/sessions/driver.h"

#include <utility>

namespace triada::net {

Driver::Driver(Clock& clock, std::function<void()> settled)
    : clock_(clock), links_(clock), settled_(std::move(settled)) {
    alarm_ = clock.makeAlarm([this] {
        wake();
        settle();
    });
    QObject::connect(&links_, &Switchboard::received, &links_, [this](room::ConnectionId id, const Delivery& delivery) {
        receive(id, delivery);
        settle();
    });
    QObject::connect(&links_, &Switchboard::closed, &links_, [this](room::ConnectionId id, Problem cause) {
        lose(id, cause);
        settle();
    });
}

void Driver::settle() {
    send();
    if (const Deadline next = nextDeadline()) {
        alarm_->startAt(*next);
    } else {
        alarm_->stop();
    }
    settled_();
}

} // namespace triada::net
