#pragma once

#include "core/arena/record.h"

#include <QObject>

namespace triada::arena {

// A match being played, as a screen sees it: on this computer alone, or with others on the network.
class Session : public QObject {
    Q_OBJECT

public:
    // The same object for as long as the session exists.
    [[nodiscard]] virtual const Record& record() const = 0;
    [[nodiscard]] const Match& match() const { return record().match(); }
    // Whether a person at this screen is to play.
    [[nodiscard]] virtual bool awaitsPerson() const = 0;

    virtual void play(const Turn& turn) = 0;

signals:
    void played(const triada::arena::Events& events);
    void hinted(const triada::arena::Turn& turn);
    // The position is another, or has become a person's to play, and no single turn explains it.
    void jumped();
};

} // namespace triada::arena
