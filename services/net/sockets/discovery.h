#pragma once

#include "core/room/rate_limit.h"
#include "services/common/clock.h"
#include "services/net/sockets/network.h"
#include "services/net/wire/offer.h"

#include <QUdpSocket>

#include <memory>
#include <vector>

// The guest asks and hosts reply, so a waiting host is silent, and the guest needs no fixed port of its own.
namespace triada::net {

// Replies to searches for as long as it exists, with the offer as it then is: that must outlive it. If its port cannot
// be had, the game is still there by address.
class Advertiser {
public:
    Advertiser(const Clock& clock, const Network& network, const Offer& offer);

private:
    QUdpSocket socket_;
    room::RateLimit replies_{200, Millis(5)}; // A classroom of searchers, each heard by a few routes.
};

struct FoundGame {
    QString host; // The host's nickname.
    QString title;
    QString address; // With the port, ready to be joined.
    bool needsCode = false;
    bool compatible = true; // False for another version of the protocol. Joining it fails, and says why.
    bool underWay = false;  // An arena whose match has begun. Whoever joins it watches.
    int players = 0;        // The seats taken in an arena.

    bool operator==(const FoundGame&) const = default;
};

// Looks for games of one kind on the local network, for as long as it exists.
class GameBrowser : public QObject {
    Q_OBJECT

public:
    static constexpr Millis searchInterval{1'000};
    static constexpr Millis offerLifetime{3'500}; // Wi-Fi does not resend a lost broadcast.
    static constexpr int mostGames = 100;

    GameBrowser(Clock& clock, Network network, GameKind kind);

    // In the order they appeared.
    [[nodiscard]] std::vector<FoundGame> games() const;

signals:
    void changed();

private:
    struct Sighting {
        std::string id;
        FoundGame game;
        Millis at;
    };

    void search();
    void note(const Offer& offer, const QHostAddress& sender);

    Clock& clock_;
    Network network_;
    GameKind kind_;
    QUdpSocket socket_;
    std::unique_ptr<Alarm> nextSearch_;
    std::vector<Sighting> sightings_;
};

} // namespace triada::net
