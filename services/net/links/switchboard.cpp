#include "services/net/links/switchboard.h"

#include "services/common/log.h"
#include "services/net/wire/spellings.h"

#include <utility>

namespace triada::net {

room::ConnectionId Switchboard::plug(std::unique_ptr<Link> link) {
    const room::ConnectionId id = ++lastId_;
    qCDebug(netLog) << "Connection" << id << "opens";
    connect(link.get(), &Link::received, this, [this, id](const Delivery& delivery) { receive(id, delivery); });
    connect(link.get(), &Link::closed, this, [this, id](Problem cause) {
        qCInfo(netLog) << "Connection" << id << "was lost";
        lines_.erase(id);
        emit closed(id, cause);
    });
    lines_[id].link = std::move(link);
    return id;
}

void Switchboard::send(room::ConnectionId id, const QByteArray& message) {
    if (const auto line = lines_.find(id); line != lines_.end()) {
        line->second.link->send(message);
    }
}

void Switchboard::hangUp(room::ConnectionId id, room::Reason reason) {
    if (lines_.erase(id) > 0) {
        qCInfo(netLog) << "Connection" << id << "ends:" << wordFor(reason, reasonWords);
    }
}

void Switchboard::receive(room::ConnectionId id, Delivery delivery) {
    Line& line = lines_.at(id);
    qsizetype allowed = 0;
    while (allowed < delivery.messages.size() && line.link->backlog() <= largestBacklog &&
           line.rate.allows(clock_.now())) {
        ++allowed;
    }
    if (allowed < delivery.messages.size()) {
        delivery = {delivery.messages.first(allowed), room::Reason::Flooding};
    }
    emit received(id, delivery);
}

} // namespace triada::net
