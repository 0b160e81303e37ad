#pragma once

#include <QHostAddress>
#include <QJsonObject>
#include <QTcpSocket>

#include <functional>

namespace triada::testing {

// Runs the event loop until the condition holds. False if it does not within a time that only a fault can reach.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

// A socket to a port of this computer, from one of its own addresses: all of 127.x.x.x are.
void connectOnLoopback(QTcpSocket& socket, quint16 port, const QString& from = "127.0.0.1");

struct HttpReply {
    int status = 0; // 0 if the connection closed with no reply.
    QByteArray headers;
    QByteArray body;
};

[[nodiscard]] HttpReply exchange(quint16 port, const QByteArray& request, const QString& from = "127.0.0.1");
[[nodiscard]] HttpReply fetch(quint16 port, const QByteArray& path, const QByteArray& moreHeaders = {});
[[nodiscard]] QByteArray upgradeRequest(const QByteArray& origin = "http://class.test");
[[nodiscard]] QByteArray tokenNumber(int number);

// Speaks the class's protocol over a real WebSocket, as the page does: it says hello, and answers pings.
class Phone {
public:
    // With no token it says nothing by itself.
    Phone(quint16 port, QByteArray token, const QString& from = "127.0.0.1");
    ~Phone() { socket.disconnect(); }
    Q_DISABLE_COPY_MOVE(Phone)

    void send(const QJsonObject& message);
    void sendFrame(const QByteArray& payload, quint8 firstByte = 0x81);
    // These wait for the host.
    [[nodiscard]] bool reaches(const QString& phase);
    [[nodiscard]] bool joinsAs(const QString& name);
    [[nodiscard]] bool isRefused(const QString& reason);
    [[nodiscard]] bool isClosed();
    // Sends it, and waits for the view that every request gets.
    [[nodiscard]] bool asks(const QJsonObject& message);

    [[nodiscard]] QJsonObject answer(const QJsonValue& reply) const;
    [[nodiscard]] QJsonObject next() const { return {{"type", "next"}, {"round", view["round"]}}; }
    [[nodiscard]] QString phase() const { return view["phase"].toString(); }

    QTcpSocket socket;
    bool upgraded = false;
    bool reading = true;
    QJsonObject view;
    QJsonObject question; // The last that came.
    int viewCount = 0;
    QString refusal;
    QString bye;
    QByteArray heard;    // Every message, one after another.
    QByteArray lastView; // As it came.
    std::function<void()> onView;

private:
    void read();
    void hear(const QByteArray& message);

    QByteArray token_;
    QByteArray unread_;
};

} // namespace triada::testing
