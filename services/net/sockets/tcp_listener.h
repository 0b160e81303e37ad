#pragma once

#include "services/net/links/link.h"
#include "services/net/sockets/discovery.h"
#include "services/net/sockets/network.h"

#include <QCoreApplication>
#include <QTcpServer>

#include <optional>

namespace triada::net {

class TcpListener final : public Listener {
    Q_DECLARE_TR_FUNCTIONS(TcpListener)

public:
    TcpListener(const Clock& clock, Network network, Offer offer);

    // With no port: the usual one, or else a free one.
    [[nodiscard]] std::optional<Failure> listen(std::optional<quint16> port);

    // Why a port could not be opened, as a translated sentence.
    [[nodiscard]] static QString describeError(QAbstractSocket::SocketError error, quint16 port, const QString& detail);

    [[nodiscard]] quint16 port() const override { return server_.serverPort(); }
    void onAccept(Accept accept) override;
    void advertise(std::optional<Turnout> turnout) override;

private:
    const Clock& clock_;
    Network network_;
    Offer offer_;
    QTcpServer server_;
    std::optional<Advertiser> advertiser_;
};

} // namespace triada::net
