#pragma once

#include "core/room/rate_limit.h"
#include "services/common/clock.h"
#include "services/net/links/link.h"

#include <map>

namespace triada::net {

// Keeps links under the numbers by which a room knows them, and holds each peer to a rate and to reading what it is
// sent.
class Switchboard : public QObject {
    Q_OBJECT

public:
    // A question's pictures take up to 192 messages and, as text, 4 MiB, once in two seconds.
    static constexpr room::RateLimit messageRate{400, Millis(10)};
    static constexpr qint64 largestBacklog = 12 * 1024 * 1024;

    explicit Switchboard(const Clock& clock) : clock_(clock) {}

    room::ConnectionId plug(std::unique_ptr<Link> link);
    // Both do nothing to a connection that has closed.
    void send(room::ConnectionId id, const QByteArray& message);
    void hangUp(room::ConnectionId id, room::Reason reason);

signals:
    void received(triada::room::ConnectionId id, const triada::net::Delivery& delivery);
    // By the peer or the network, not by hangUp().
    void closed(triada::room::ConnectionId id, triada::net::Problem cause);

private:
    struct Line {
        std::unique_ptr<Link> link;
        room::RateLimit rate = messageRate;
    };

    void receive(room::ConnectionId id, Delivery delivery);

    const Clock& clock_;
    std::map<room::ConnectionId, Line> lines_;
    room::ConnectionId lastId_ = 0;
};

} // namespace triada::net
