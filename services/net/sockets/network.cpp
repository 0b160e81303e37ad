#include "services/net/sockets/network.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace triada::net {

Network Network::loopback() {
    const QHostAddress local(QHostAddress::LocalHost);
    QUdpSocket freePort;
    freePort.setProxy(QNetworkProxy::NoProxy);
    freePort.bind(local);
    return {local, local, freePort.localPort(), local};
}

QList<QHostAddress> Network::searchTargets() const {
    if (searchOnly) {
        return {*searchOnly};
    }
    // The general broadcast leaves by one interface only, so each network gets its own too. Loopback's reaches
    // every copy on this machine where the system has it, and LocalHost reaches one where it does not.
    QList<QHostAddress> targets{QHostAddress(QHostAddress::Broadcast), QHostAddress(QHostAddress::LocalHost)};
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlag(QNetworkInterface::IsUp) ||
            !adapter.flags().testAnyFlags(QNetworkInterface::CanBroadcast | QNetworkInterface::IsLoopBack)) {
            continue;
        }
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                targets.append(QHostAddress(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address()));
            }
        }
    }
    return targets;
}

} // namespace triada::net
