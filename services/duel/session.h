#pragma once

#include "core/trivia/match/view.h"
#include "services/net/failure.h"

#include <QObject>

#include <optional>

namespace triada::trivia {

// One player's side of a match: alone, hosting or as a guest. Destroying it leaves the match and tells the rival.
class Session : public QObject {
    Q_OBJECT

public:
    // With the time left as of this call.
    [[nodiscard]] virtual MatchView view() const = 0;
    // Set when a guest could not get a seat. The view then stays Waiting for good.
    [[nodiscard]] virtual std::optional<net::Failure> failure() const { return std::nullopt; }
    // The port that a host listens on.
    [[nodiscard]] virtual std::optional<quint16> port() const { return std::nullopt; }

    virtual Receipt answer(RoundId round, const Reply& reply) = 0;
    // A duel cannot be paused.
    virtual void setPaused(bool paused) = 0;
    // Ends the match on both screens. The players stay connected, for a rematch.
    virtual void leave() = 0;
    // After the end: alone it starts again at once, and in a duel when both have asked.
    virtual void askRematch() = 0;

signals:
    // The view or the failure changed, other than by the time left running down. It may come from inside the calls
    // above, so a slot that ends the session uses deleteLater().
    void changed();

protected:
    // Emits changed() if anything has.
    void publish();

private:
    MatchView published_;
    bool failed_ = false;
};

} // namespace triada::trivia
