#pragma once

#include "services/net/failure.h"

#include <QObject>

#include <optional>
#include <utility>

namespace triada::net {

// One computer's side of a game, as its host or as a guest. Each game adds its view and its commands.
class Session : public QObject {
    Q_OBJECT

public:
    // False for a guest whom the host has yet to let in.
    [[nodiscard]] virtual bool admitted() const { return true; }
    // Set when a guest could not get in, which is final.
    [[nodiscard]] virtual std::optional<Failure> failure() const { return std::nullopt; }
    // The port that a host listens on.
    [[nodiscard]] virtual std::optional<quint16> port() const { return std::nullopt; }

signals:
    // Something that a screen shows has changed, other than by the time left running down. It may come from inside a
    // command, so a slot that ends the session uses deleteLater().
    void changed();

protected:
    // Emits changed() if the game's state is not the one last published, or if joining has just failed.
    template <class State>
    void publishIfChanged(State& published, State current) {
        const bool failed = failure().has_value();
        if (current != published || failed != failed_) {
            published = std::move(current);
            failed_ = failed;
            emit changed();
        }
    }

private:
    bool failed_ = false;
};

} // namespace triada::net
