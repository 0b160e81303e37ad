#include "services/net/sockets/tcp_listener.h"

#include "services/common/log.h"
#include "services/net/sockets/tcp_link.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <utility>

namespace triada::net {

TcpListener::TcpListener(const Clock& clock, Network network, Offer offer)
    : clock_(clock), network_(std::move(network)), offer_(std::move(offer)) {
    server_.setProxy(QNetworkProxy::NoProxy);
}

std::optional<Failure> TcpListener::listen(std::optional<quint16> port) {
    const quint16 wanted = port.value_or(usualPort);
    if (!server_.listen(network_.listenOn, wanted) && (port || !server_.listen(network_.listenOn))) {
        qCWarning(netLog) << "Cannot listen on port" << wanted << server_.serverError();
        return Failure{Problem::CannotListen, describeError(server_.serverError(), wanted, server_.errorString())};
    }
    offer_.port = server_.serverPort();
    qCInfo(netLog) << "Hosting on port" << offer_.port;
    return std::nullopt;
}

QString TcpListener::describeError(QAbstractSocket::SocketError error, quint16 port, const QString& detail) {
    switch (error) {
    case QAbstractSocket::AddressInUseError:
        return tr("Port %1 is already in use, perhaps by another copy of Triada. Choose another port.").arg(port);
    case QAbstractSocket::SocketAccessError:
        return tr("The system does not let Triada use port %1. Choose one from 1024 to 65535.").arg(port);
    default:
        return tr("Port %1 could not be opened: %2").arg(port).arg(detail);
    }
}

void TcpListener::onAccept(Accept accept) {
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this, accept = std::move(accept)] {
        while (QTcpSocket* socket = server_.nextPendingConnection()) {
            accept(std::make_unique<TcpLink>(socket, largestGuestFrame),
                   socket->peerAddress().toString().toStdString());
        }
    });
}

void TcpListener::advertise(std::optional<Turnout> turnout) {
    offer_.turnout = turnout.value_or(Turnout());
    if (!turnout) {
        advertiser_.reset();
    } else if (!advertiser_) {
        advertiser_.emplace(clock_, network_, offer_);
    }
}

} // namespace triada::net
