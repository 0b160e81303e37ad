#pragma once

#include "core/room/messages.h"
#include "services/net/failure.h"
#include "services/net/game_kind.h"

#include <QByteArrayList>
#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace triada::net {

// What came from a peer at one time.
struct Delivery {
    QByteArrayList messages;
    std::optional<room::Reason> offence; // The limit that it broke after those. It must then be dropped.
};

// Hands over a delivery's messages up to the first that cannot be read. The result is the reason to drop the peer.
template <class Decode, class Take>
[[nodiscard]] std::optional<room::Reason> decodeEach(const Delivery& delivery, Decode decode, Take take) {
    for (const QByteArray& payload : delivery.messages) {
        const auto decoded = decode(payload);
        if (!decoded) {
            return decoded.error();
        }
        take(*decoded);
    }
    return delivery.offence;
}

// Whole messages, in order, to and from one peer. It can send before it has connected. Destroying it closes it after
// what was sent, and may be done from its own signals. No signal comes from inside a call.
class Link : public QObject {
    Q_OBJECT

public:
    virtual void send(const QByteArray& message) = 0;
    // Bytes that were sent, and that the peer has yet to take.
    [[nodiscard]] virtual qint64 backlog() const = 0;

signals:
    void received(const triada::net::Delivery& delivery);
    void closed(triada::net::Problem cause);
};

// Opens a new link to the host.
using Dialer = std::function<std::unique_ptr<Link>()>;

// How a guest reaches its host.
struct Route {
    Dialer dial;
    QString place; // The host's address, for messages.
};

// Where guests' links come from, for as long as it exists.
class Listener {
public:
    using Accept = std::function<void(std::unique_ptr<Link> link, const std::string& origin)>;

    virtual ~Listener() = default;

    [[nodiscard]] virtual quint16 port() const = 0;
    virtual void onAccept(Accept accept) = 0;
    // What those who look for a game are told of this one. Nothing: they do not find it.
    virtual void advertise(std::optional<Turnout> turnout) = 0;
};

} // namespace triada::net
