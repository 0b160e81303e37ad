#pragma once

#include "services/web/class_host.h"

#include <QHostAddress>
#include <QObject>

#include <tl/expected.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace triada::web {

// Short to type, and one that every browser allows.
inline constexpr quint16 usualClassPort = 8080;

struct Listening {
    // Nothing: the one that the class had before, or else the usual one, or a free one if that is taken. 0: a free one.
    std::optional<quint16> port;
    QHostAddress address = QHostAddress::AnyIPv4;
    Limits limits;
};

// One way for phones to reach the class.
struct ClassAddress {
    QString link;        // For the QR code: "http://192.168.1.7:8080/".
    QString typed;       // To show: "192.168.1.7:8080".
    bool useful = false; // False for loopback, container bridges, tunnels and the like.
};

// Lets pupils play a class from their browsers. The port is open for as long as this exists, and no longer.
class ClassServer final : public QObject {
    Q_OBJECT

public:
    // The classroom and the clock must outlive it. The error is a translated sentence.
    [[nodiscard]] static tl::expected<std::unique_ptr<ClassServer>, QString>
    open(classroom::Classroom& classroom, Clock& clock, const Listening& listening = {});

    [[nodiscard]] quint16 port() const { return http_->port(); }
    // The most useful first, and never empty. It asks the system anew, so it follows a change of network.
    [[nodiscard]] std::vector<ClassAddress> addresses() const;
    // Whether any browser has opened the page. If none has after a while, the network is in the way.
    [[nodiscard]] bool visited() const { return visited_; }

    // Oldest first, and at most one for a pupil.
    [[nodiscard]] std::vector<SeatRequest> seatRequests() const { return host_->seatRequests(); }
    // With a yes the seat moves to the browser that asked, with all its answers.
    void answerSeatRequest(quiz::PlayerId pupil, bool yes) { host_->answerSeatRequest(pupil, yes); }

signals:
    // visited() or seatRequests() may have changed.
    void changed();

private:
    explicit ClassServer(const QHostAddress& address) : address_(address) {}

    QHostAddress address_;
    bool visited_ = false;
    std::unique_ptr<HttpServer> http_;
    std::unique_ptr<ClassHost> host_; // Its links must go before the server.
};

} // namespace triada::web
