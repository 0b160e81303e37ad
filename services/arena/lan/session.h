#pragma once

#include "core/arena/lan/requests.h"
#include "services/net/failure.h"

#include <QObject>

#include <optional>

namespace triada::arena::lan {

// One computer's side of an arena on the network, as its host or as a guest. Destroying it leaves for good: a guest's
// hero resigns, and a host's guests are told.
class Session : public QObject {
    Q_OBJECT

public:
    // With the time left as of this call.
    [[nodiscard]] virtual View view() const = 0;
    // Nothing in the lobby. Within one View::match it only grows, at times by several turns at once. A guest's own turn
    // enters it when the host has taken it.
    [[nodiscard]] virtual const std::optional<Record>& record() const = 0;
    // Set when a guest could not get in. The view then stays Joining for good.
    [[nodiscard]] virtual std::optional<net::Failure> failure() const { return std::nullopt; }
    // The port that a host listens on.
    [[nodiscard]] virtual std::optional<quint16> port() const { return std::nullopt; }

    virtual void request(const Request& request) = 0;
    // The turn that is due.
    void play(const Turn& turn) { request(Play{view().match, record() ? record()->turnCount() : 0, turn}); }
    void resign(SeatId seat) { request(Resign{view().match, seat}); }

signals:
    // The view, the record or the failure changed, other than by the time left running down. It may come from inside
    // the calls above, so a slot that ends the session uses deleteLater().
    void changed();

protected:
    // Emits changed() if anything has.
    void publish();

private:
    struct Published {
        View view;
        int turns = 0;
        bool failed = false;
        bool operator==(const Published&) const = default;
    };

    Published published_;
};

} // namespace triada::arena::lan
