#pragma once

#include <QHostAddress>

#include <optional>

namespace triada::net {

// Where sockets listen and search. The defaults are for real play.
struct Network {
    QHostAddress listenOn{QHostAddress::Any};
    QHostAddress discoverOn{QHostAddress::AnyIPv4};
    quint16 discoveryPort = 27182;
    std::optional<QHostAddress> searchOnly; // Nothing: every local network.

    // Nothing leaves the machine, and only lobbies made from this same value find each other's games.
    [[nodiscard]] static Network loopback();

    [[nodiscard]] QList<QHostAddress> searchTargets() const;
};

} // namespace triada::net
