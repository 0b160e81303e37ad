#pragma once

#include "services/common/clock.h"

#include <QTcpServer>

#include <memory>
#include <optional>
#include <vector>

namespace triada::testing {

// Real sockets on loopback between a guest and a host, with a delay each way.
class Proxy {
public:
    enum class Cut { Closing, Silent };

    Proxy(Clock& clock, quint16 hostPort, Millis delay);
    ~Proxy();

    [[nodiscard]] QString address() const;
    // Breaks every connection, new ones included, until it is mended.
    void cut(Cut how);
    void mend() { cut_.reset(); }

private:
    struct Passage;
    void accept();

    Clock& clock_;
    quint16 hostPort_;
    Millis delay_;
    QTcpServer server_;
    std::optional<Cut> cut_;
    std::vector<std::unique_ptr<Passage>> passages_;
};

} // namespace triada::testing
