#include "services/net/sockets/local_addresses.h"

#include "services/net/sockets/endpoint.h"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace triada::net {
namespace {

enum class Reach { Network, Cable, Virtual, ThisMachine };

bool isIpv6(const QHostAddress& address) {
    return address.protocol() == QAbstractSocket::IPv6Protocol;
}

Reach reachOf(const AdapterAddress& entry) {
    // Systems report bridges as plain Ethernet, so only the name tells.
    static const QRegularExpression virtualName(
        "^(docker|br-|bridge|veth|virbr|vnet|vmnet|vbox|lxc|lxd|incus|cni|podman|flannel|cali|waydroid|tun|tap|utun|wg|"
        "zt|tailscale|awdl|llw)|virtual|vmware",
        QRegularExpression::CaseInsensitiveOption);
    if (entry.address.isLoopback()) {
        return Reach::ThisMachine;
    }
    if (entry.tunnel || entry.adapter.contains(virtualName)) {
        return Reach::Virtual;
    }
    return entry.address.isLinkLocal() ? Reach::Cable : Reach::Network; // 169.254: two machines and no router.
}

} // namespace

std::vector<AdapterAddress> adapterAddresses() {
    std::vector<AdapterAddress> addresses;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            continue;
        }
        const bool tunnel =
            adapter.type() == QNetworkInterface::Virtual || adapter.flags().testFlag(QNetworkInterface::IsPointToPoint);
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            addresses.push_back({adapter.humanReadableName(), entry.ip(), tunnel});
        }
    }
    return addresses;
}

std::vector<LocalAddress> rankAddresses(std::vector<AdapterAddress> addresses, quint16 port) {
    // A link-local IPv6 address works only with the name of the guest's own adapter, which the host cannot show.
    std::erase_if(addresses,
                  [](const AdapterAddress& entry) { return isIpv6(entry.address) && entry.address.isLinkLocal(); });
    std::ranges::sort(addresses, {}, [](const AdapterAddress& entry) {
        return std::tuple(reachOf(entry), isIpv6(entry.address), entry.adapter, entry.address.toString());
    });

    std::vector<LocalAddress> ranked;
    for (AdapterAddress& entry : addresses) {
        entry.address.setScopeId({});
        const QString address = entry.address.toString();
        ranked.push_back({address, Endpoint{address, port}.toString(), reachOf(entry) <= Reach::Cable});
    }
    return ranked;
}

} // namespace triada::net
