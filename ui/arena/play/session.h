#pragma once

#include "ui/arena/play/saved_match.h"
#include "ui/common/context.h"

#include <QObject>

#include <vector>

namespace triada::arena {

// A match being played, as a screen sees it: on this computer alone, or with others on the network.
class Session : public QObject {
    Q_OBJECT

public:
    // The same object for as long as the session exists.
    [[nodiscard]] const Record& record() const { return played_.record; }
    [[nodiscard]] const Match& match() const { return record().match(); }
    // The heroes of the people at this screen, fallen or not.
    [[nodiscard]] const std::vector<PlayerId>& peopleHere() const { return peopleHere_; }
    // Whether one of them is to play.
    [[nodiscard]] virtual bool awaitsPerson() const = 0;

    virtual void play(const Turn& turn) = 0;

signals:
    void played(const triada::arena::Events& events);
    void hinted(const triada::arena::Turn& turn);
    // The position is another, or has become a person's to play, and no single turn explains it.
    void jumped();

protected:
    Session(const Context& context, SavedMatch match, std::vector<PlayerId> peopleHere)
        : context_(context),
          played_(std::move(match)),
          peopleHere_(std::move(peopleHere)),
          opened_(context.clock.now()) {}

    // As it stands now.
    [[nodiscard]] SavedMatch saved() const {
        return {record(), played_.elapsed + context_.clock.now() - opened_, played_.hints};
    }

    const Context& context_;
    SavedMatch played_; // Its time is what had passed before this session.

private:
    std::vector<PlayerId> peopleHere_;
    Millis opened_;
};

} // namespace triada::arena
