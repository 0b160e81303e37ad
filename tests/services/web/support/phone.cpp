#include "tests/services/web/support/phone.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTimer>

namespace triada::testing {

bool eventually(const std::function<bool()>& condition) {
    const QDeadlineTimer patience(std::chrono::seconds(60));
    QTimer wake;
    wake.start(20);
    while (!condition()) {
        if (patience.hasExpired()) {
            return false;
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

void connectOnLoopback(QTcpSocket& socket, quint16 port, const QString& from) {
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.bind(QHostAddress(from));
    socket.connectToHost(QHostAddress::LocalHost, port);
}

HttpReply exchange(quint16 port, const QByteArray& request, const QString& from) {
    QTcpSocket socket;
    connectOnLoopback(socket, port, from);
    socket.write(request);
    QByteArray bytes;
    const bool ended = eventually([&] {
        bytes += socket.bytesAvailable() > 0 ? socket.readAll() : QByteArray();
        const bool upgraded = bytes.startsWith("HTTP/1.1 101") && bytes.contains("\r\n\r\n");
        return upgraded || socket.state() == QAbstractSocket::UnconnectedState;
    });
    const qsizetype split = bytes.indexOf("\r\n\r\n");
    return {ended ? bytes.mid(9, 3).toInt() : -1, bytes.left(split), bytes.mid(split + 4)};
}

HttpReply fetch(quint16 port, const QByteArray& path, const QByteArray& moreHeaders) {
    return exchange(port,
                    "GET " + path + " HTTP/1.1\r\nHost: class.test\r\nConnection: close\r\n" + moreHeaders + "\r\n");
}

QByteArray upgradeRequest(const QByteArray& origin) {
    return "GET /play HTTP/1.1\r\nHost: class.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
           (origin.isEmpty() ? QByteArray() : "Origin: " + origin + "\r\n") + "\r\n";
}

QByteArray tokenNumber(int number) {
    return QByteArray::number(number, 16).rightJustified(32, '0');
}

Phone::Phone(quint16 port, QByteArray token, const QString& from) : token_(std::move(token)) {
    connectOnLoopback(socket, port, from);
    socket.write(upgradeRequest());
    QObject::connect(&socket, &QTcpSocket::readyRead, &socket, [this] { read(); });
}

void Phone::send(const QJsonObject& message) {
    sendFrame(QJsonDocument(message).toJson(QJsonDocument::Compact));
}

// A client must mask what it sends. A mask of zeros leaves it as it is.
void Phone::sendFrame(const QByteArray& payload, quint8 firstByte) {
    QByteArray frame(1, static_cast<char>(firstByte));
    if (payload.size() < 126) {
        frame += static_cast<char>(0x80 | payload.size());
    } else {
        frame += '\xFE' + QByteArray::fromHex(QByteArray::number(payload.size(), 16).rightJustified(4, '0'));
    }
    if (socket.state() == QAbstractSocket::ConnectedState) {
        socket.write(frame + QByteArray(4, '\0') + payload);
        socket.flush();
    }
}

bool Phone::reaches(const QString& phase) {
    return eventually([&] { return this->phase() == phase; });
}

bool Phone::joinsAs(const QString& name) {
    return reaches("door") && asks({{"type", "join"}, {"name", name}}) && phase() != u"door";
}

bool Phone::isRefused(const QString& reason) {
    return eventually([&] { return !refusal.isEmpty(); }) && std::exchange(refusal, {}) == reason;
}

bool Phone::isClosed() {
    // It asks the socket itself, because Wine can lose the notice of a connection that is reset.
    return eventually(
        [&] { return socket.state() == QAbstractSocket::UnconnectedState || socket.waitForDisconnected(1); });
}

bool Phone::asks(const QJsonObject& message) {
    const int before = viewCount;
    send(message);
    return eventually([&] { return viewCount > before; });
}

QJsonObject Phone::answer(const QJsonValue& reply) const {
    return {{"type", "answer"}, {"round", view["round"]}, {"reply", reply}};
}

void Phone::read() {
    if (!reading) {
        return;
    }
    unread_ += socket.readAll();
    if (const qsizetype end = upgraded ? -1 : unread_.indexOf("\r\n\r\n"); end >= 0) {
        upgraded = unread_.startsWith("HTTP/1.1 101");
        unread_.remove(0, end + 4);
        if (upgraded && !token_.isEmpty()) {
            send({{"type", "hello"}, {"version", 1}, {"token", QString(token_)}});
        }
    }
    while (upgraded && unread_.size() >= 2) {
        const int shortSize = unread_[1] & 0x7F;
        const qsizetype header = shortSize < 126 ? 2 : shortSize == 126 ? 4 : 10;
        const qsizetype size = header == 2 ? shortSize : unread_.mid(2, header - 2).toHex().toLongLong(nullptr, 16);
        if (unread_.size() < header + size) {
            return;
        }
        const int opcode = unread_[0] & 0x0F;
        const QByteArray payload = unread_.mid(header, size);
        unread_.remove(0, header + size);
        if (opcode == 1) {
            hear(payload);
        } else if (opcode == 8) {
            sendFrame(payload, 0x88);
        }
    }
}

void Phone::hear(const QByteArray& message) {
    heard += message;
    const QJsonObject json = QJsonDocument::fromJson(message).object();
    if (json["type"] == "ping") {
        send({{"type", "pong"}, {"nonce", json["nonce"]}});
    } else if (json["type"] == "view") {
        view = json;
        lastView = message;
        question = json["question"].toObject(question);
        ++viewCount;
        if (onView) {
            onView();
        }
    } else {
        (json["type"] == "bye" ? bye : refusal) = json["reason"].toString();
    }
}

} // namespace triada::testing
