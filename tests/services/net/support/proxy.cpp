#include "tests/services/net/support/proxy.h"

#include "services/net/sockets/tcp_link.h"
#include "tests/services/net/support/delay_line.h"

#include <QNetworkProxy>

#include <array>

namespace triada::testing {

struct Proxy::Passage {
    explicit Passage(Clock& clock) : towards{DelayLine(clock), DelayLine(clock)} {}

    void forward(int from, Millis delay) {
        const int to = 1 - from;
        net::Link* link = links[from].get();
        QObject::connect(link, &net::Link::received, link, [this, to, delay](const net::Delivery& delivery) {
            towards[to].add(delay, [this, to, delivery] {
                for (const QByteArray& message : delivery.messages) {
                    if (!silent && links[to]) {
                        links[to]->send(message);
                    }
                }
            });
        });
        QObject::connect(link, &net::Link::closed, link, [this, to, delay] {
            towards[to].add(delay, [this, to] {
                if (!silent) {
                    links[to].reset();
                }
            });
        });
    }

    void cut(Cut how) {
        silent = true;
        if (how == Cut::Closing) {
            links = {};
        }
    }

    std::array<DelayLine, 2> towards;
    std::array<std::unique_ptr<net::Link>, 2> links;
    bool silent = false;
};

Proxy::Proxy(Clock& clock, quint16 hostPort, Millis delay) : clock_(clock), hostPort_(hostPort), delay_(delay) {
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] { accept(); });
    server_.setProxy(QNetworkProxy::NoProxy);
    server_.listen(QHostAddress::LocalHost);
}

Proxy::~Proxy() = default;

QString Proxy::address() const {
    return net::Endpoint{"127.0.0.1", server_.serverPort()}.toString();
}

void Proxy::accept() {
    Passage& passage = *passages_.emplace_back(std::make_unique<Passage>(clock_));
    passage.links[0] = std::make_unique<net::TcpLink>(server_.nextPendingConnection(), net::largestGuestFrame);
    if (cut_) {
        passage.cut(*cut_);
        return;
    }
    passage.links[1] = net::TcpLink::dial({"127.0.0.1", hostPort_});
    passage.forward(0, delay_);
    passage.forward(1, delay_);
}

void Proxy::cut(Cut how) {
    cut_ = how;
    for (const auto& passage : passages_) {
        passage->cut(how);
    }
}

} // namespace triada::testing
