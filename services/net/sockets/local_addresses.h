#pragma once

#include <QHostAddress>
#include <QString>

#include <vector>

namespace triada::net {

struct LocalAddress {
    QString address;
    QString withPort;    // For copying: "192.168.1.7:27183", "[fd00::7]:27183".
    bool useful = false; // False for loopback, container bridges, tunnels and the like.
};

struct AdapterAddress {
    QString adapter; // Its name, as people see it.
    QHostAddress address;
    bool tunnel = false;
};

// Those of the adapters that are up.
[[nodiscard]] std::vector<AdapterAddress> adapterAddresses();

// First what a rival on the same network can reach and will find easiest to type.
[[nodiscard]] std::vector<LocalAddress> rankAddresses(std::vector<AdapterAddress> addresses, quint16 port);

} // namespace triada::net
