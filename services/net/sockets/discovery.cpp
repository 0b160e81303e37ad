#include "services/net/sockets/discovery.h"

#include "services/common/log.h"
#include "services/net/sockets/endpoint.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

#include <algorithm>
#include <utility>

namespace triada::net {
namespace {

// One for each signal, so that a flood cannot keep the event loop from its other work.
template <class Handle>
void onDatagram(QUdpSocket& socket, const Handle& handle) {
    socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&socket, &QUdpSocket::readyRead, &socket,
                     [&socket, handle] { handle(socket.receiveDatagram(largestDatagram)); });
}

} // namespace

Advertiser::Advertiser(const Clock& clock, const Network& network, const Offer& offer) {
    onDatagram(socket_, [this, &clock, &offer](const QNetworkDatagram& datagram) {
        if (isSearch(datagram.data(), offer.kind) && replies_.allows(clock.now())) {
            socket_.writeDatagram(encodeOffer(offer), datagram.senderAddress(),
                                  static_cast<quint16>(datagram.senderPort()));
        }
    });
    if (!socket_.bind(network.discoverOn, network.discoveryPort,
                      QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint)) {
        qCWarning(netLog) << "The game cannot be found by searching:" << socket_.error();
    }
}

GameBrowser::GameBrowser(Clock& clock, Network network, GameKind kind)
    : clock_(clock), network_(std::move(network)), kind_(kind), nextSearch_(clock.makeAlarm([this] { search(); })) {
    onDatagram(socket_, [this](const QNetworkDatagram& datagram) {
        if (const auto offer = decodeOffer(datagram.data(), kind_)) {
            note(*offer, datagram.senderAddress());
        }
    });
    socket_.bind(network_.discoverOn);
    search();
}

std::vector<FoundGame> GameBrowser::games() const {
    std::vector<FoundGame> games;
    for (const Sighting& sighting : sightings_) {
        games.push_back(sighting.game);
    }
    return games;
}

void GameBrowser::search() {
    // Listed anew each time: the Wi-Fi may have come up since.
    for (const QHostAddress& target : network_.searchTargets()) {
        socket_.writeDatagram(encodeSearch(kind_), target, network_.discoveryPort);
    }
    const Millis now = clock_.now();
    nextSearch_->startAt(now + searchInterval);
    if (std::erase_if(sightings_, [now](const Sighting& sighting) { return sighting.at + offerLifetime <= now; }) > 0) {
        emit changed();
    }
}

void GameBrowser::note(const Offer& offer, const QHostAddress& sender) {
    const FoundGame game{.host = QString::fromStdString(offer.host),
                         .title = QString::fromStdString(offer.title),
                         .address = Endpoint{sender.toString(), offer.port}.toString(),
                         .needsCode = offer.needsCode,
                         .compatible = offer.version == protocolVersionOf(kind_),
                         .underWay = offer.turnout.underWay,
                         .players = offer.turnout.players};
    const auto known = std::ranges::find_if(sightings_, [&](const Sighting& sighting) {
        return sighting.id == offer.id || sighting.game.address == game.address;
    });
    if (known == sightings_.end()) {
        if (std::ssize(sightings_) < mostGames) {
            sightings_.push_back({offer.id, game, clock_.now()});
            emit changed();
        }
    } else if (known->game.address == game.address) { // Another route to a known game adds nothing.
        const bool different = known->game != game;
        *known = {offer.id, game, clock_.now()};
        if (different) {
            emit changed();
        }
    }
}

} // namespace triada::net
