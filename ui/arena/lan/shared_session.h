#pragma once

#include "ui/arena/lan/party.h"
#include "ui/arena/play/session.h"

namespace triada::arena {

// One match of a party. It steps its own copy of the record up to the host's, a turn at a time so that each can be
// shown, and keeps that copy when the host goes, or goes on to another match. It stores the results of the people here.
class SharedSession : public Session {
    Q_OBJECT

public:
    SharedSession(const Context& context, std::shared_ptr<Party> party);
    // Whoever here still stands has given up, unless the host went first or bots have taken over.
    ~SharedSession() override;
    Q_DISABLE_COPY_MOVE(SharedSession)

    [[nodiscard]] bool awaitsPerson() const override { return awaitsPerson_; }
    void play(const Turn& turn) override { party_->session->play(turn); }

    [[nodiscard]] const std::shared_ptr<Party>& party() const { return party_; }
    // The seats are those of this match, whatever has come after it.
    [[nodiscard]] const lan::View& view() const { return view_; }
    // Whether the host has gone back to the lobby.
    [[nodiscard]] bool isPast() const { return past_; }
    // The people at this computer who stand and have not resigned.
    [[nodiscard]] std::vector<PlayerId> heroesHere() const;
    [[nodiscard]] bool hasPeopleStanding() const;
    // The match with bots for the others, to be played on here. Its results are then no longer this session's to store.
    [[nodiscard]] SavedMatch handOver();

signals:
    void changed();

private:
    void follow();
    void catchUp(const Record& hosts, bool yourTurn);
    void storeResults(bool leaving);

    std::shared_ptr<Party> party_;
    lan::View view_;
    bool awaitsPerson_;
    bool past_ = false;
    std::vector<PlayerId> unscored_; // The people here whose result is still to be stored.
};

} // namespace triada::arena
