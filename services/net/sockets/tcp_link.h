#pragma once

#include "services/net/links/framed_link.h"
#include "services/net/sockets/endpoint.h"

#include <memory>

class QTcpSocket;

namespace triada::net {

class TcpLink final : public FramedLink {
public:
    // Takes the socket over.
    TcpLink(QTcpSocket* socket, qsizetype largestIncoming);
    ~TcpLink() override;

    [[nodiscard]] static std::unique_ptr<TcpLink> dial(const Endpoint& endpoint);

    void write(const QByteArray& bytes) override;
    [[nodiscard]] qint64 backlog() const override;

private:
    void sendWithoutDelay();

    QTcpSocket* socket_;
};

} // namespace triada::net
