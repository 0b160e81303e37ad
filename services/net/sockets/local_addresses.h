#pragma once

#include "services/net/lobby.h"

#include <QHostAddress>
#include <QString>

#include <vector>

namespace triada::net {

struct AdapterAddress {
    QString adapter; // Its name, as people see it.
    QHostAddress address;
    bool tunnel = false;
};

// Those of the adapters that are up.
[[nodiscard]] std::vector<AdapterAddress> adapterAddresses();

// First what a rival on the same network can reach and will find easiest to type.
[[nodiscard]] std::vector<trivia::LocalAddress> rankAddresses(std::vector<AdapterAddress> addresses, quint16 port);

} // namespace triada::net
