#pragma once

#include "services/net/sessions/link.h"
#include "services/net/sockets/endpoint.h"

#include <memory>

class QTcpSocket;

namespace triada::net {

class TcpLink final : public Link {
public:
    // Takes the socket over.
    explicit TcpLink(QTcpSocket* socket);
    ~TcpLink() override;

    [[nodiscard]] static std::unique_ptr<Link> dial(const Endpoint& endpoint);

    void write(const QByteArray& bytes) override;
    [[nodiscard]] qint64 backlog() const override;

private:
    void sendWithoutDelay();

    QTcpSocket* socket_;
};

} // namespace triada::net
