#pragma once

#include "services/net/session.h"

#include <QByteArray>
#include <QObject>

#include <functional>
#include <memory>
#include <string>

namespace triada::net {

// A stream of bytes to a peer. It can be written to before it has connected. Destroying it closes it after what
// was written, and may be done from its own signals. No signal comes from inside a call.
class Link : public QObject {
    Q_OBJECT

public:
    virtual void write(const QByteArray& bytes) = 0;
    // Written, and not yet taken by the peer.
    [[nodiscard]] virtual qint64 backlog() const = 0;

signals:
    void received(const QByteArray& bytes);
    void closed(triada::trivia::Problem cause);
};

// Opens a new link to the host.
using Dialer = std::function<std::unique_ptr<Link>()>;

// Where guests' links come from, for as long as it exists.
class Listener {
public:
    using Accept = std::function<void(std::unique_ptr<Link> link, const std::string& origin)>;

    virtual ~Listener() = default;

    [[nodiscard]] virtual quint16 port() const = 0;
    virtual void onAccept(Accept accept) = 0;
    // Whether those who look for a game should find this one.
    virtual void advertise(bool advertised) = 0;
};

} // namespace triada::net
