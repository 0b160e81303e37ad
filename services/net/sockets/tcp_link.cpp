#include "services/net/sockets/tcp_link.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace triada::net {
namespace {

// The most that one peer can have handled in a turn of the event loop. The system holds back the rest.
constexpr qint64 readBufferBytes = 64 * 1024;

Problem causeOf(QAbstractSocket::SocketError error) {
    switch (error) {
    case QAbstractSocket::HostNotFoundError:
        return Problem::UnknownHost;
    case QAbstractSocket::ConnectionRefusedError:
        return Problem::Refused;
    case QAbstractSocket::RemoteHostClosedError:
        return Problem::Dropped;
    default:
        return Problem::NoAnswer;
    }
}

} // namespace

TcpLink::TcpLink(QTcpSocket* socket, qsizetype largestIncoming) : FramedLink(largestIncoming), socket_(socket) {
    socket_->setParent(nullptr);
    socket_->setReadBufferSize(readBufferBytes);
    sendWithoutDelay();
    connect(socket_, &QTcpSocket::connected, this, &TcpLink::sendWithoutDelay);
    connect(socket_, &QTcpSocket::readyRead, this, [this] { read(socket_->readAll()); });
    // Queued, because a socket can fail inside a write.
    connect(
        socket_, &QTcpSocket::errorOccurred, this,
        [this](QAbstractSocket::SocketError error) { emit closed(causeOf(error)); }, Qt::QueuedConnection);
}

TcpLink::~TcpLink() {
    socket_->disconnect(this);
    socket_->abort(); // The system still delivers what it has been given.
    socket_->deleteLater();
}

std::unique_ptr<TcpLink> TcpLink::dial(const Endpoint& endpoint) {
    auto* socket = new QTcpSocket;
    auto link = std::make_unique<TcpLink>(socket, largestHostFrame);
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(endpoint.host, endpoint.port);
    return link;
}

void TcpLink::write(const QByteArray& bytes) {
    if (socket_->state() == QAbstractSocket::UnconnectedState) {
        return;
    }
    socket_->write(bytes);
    // Now, not after the screen has been painted.
    while (socket_->state() == QAbstractSocket::ConnectedState && socket_->flush()) {
    }
}

qint64 TcpLink::backlog() const {
    return socket_->bytesToWrite();
}

// Nagle's algorithm would hold an answer back for up to 40 ms.
void TcpLink::sendWithoutDelay() {
    if (socket_->state() == QAbstractSocket::ConnectedState) {
        socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }
}

} // namespace triada::net
