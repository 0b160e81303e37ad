#include "ui/arena/lan/shared_session.h"

namespace triada::arena {

SharedSession::SharedSession(const Context& context, std::shared_ptr<Party> party)
    : context_(context),
      party_(std::move(party)),
      record_(party_->session->record().value()),
      view_(party_->session->view()),
      awaitsPerson_(view_.yourTurn),
      started_(context.clock.now()),
      // Someone who comes back to a fallen hero or a finished match may have stored its result already.
      unscored_(record_.match().over() ? std::vector<PlayerId>() : heroesHere()) {
    connect(party_->session.get(), &lan::Session::changed, this, &SharedSession::follow);
}

SharedSession::~SharedSession() {
    storeResults(!past_ && !isCutOff(view_));
}

std::vector<PlayerId> SharedSession::heroesHere() const {
    std::vector<PlayerId> heroes;
    for (const Fighter& fighter : record_.match().fighters()) {
        if (const lan::Seat& seat = view_.seats[fighter.id];
            isPersonHere(seat) && fighter.standing() && !seat.resigning) {
            heroes.push_back(fighter.id);
        }
    }
    return heroes;
}

SavedMatch SharedSession::againstBots() const {
    return {lan::againstBots(record_, view_), elapsed()};
}

void SharedSession::follow() {
    const lan::View now = party_->session->view();
    const auto& hosts = party_->session->record();
    past_ = now.match != view_.match || !hosts;
    if (past_) {
        view_.contact = now.contact;
        awaitsPerson_ = false;
    } else {
        view_ = now;
        catchUp(*hosts, now.yourTurn && now.contact == lan::Contact::Connected);
        storeResults(false);
    }
    emit changed();
}

void SharedSession::catchUp(const Record& hosts, bool yourTurn) {
    const bool behind = record_.turnCount() < hosts.turnCount();
    const bool wasAwaited = std::exchange(awaitsPerson_, yourTurn && !behind);
    if (awaitsPerson_ && !wasAwaited) {
        emit jumped();
    }
    // After a long absence, only the last turn is shown.
    if (hosts.turnCount() - record_.turnCount() > maxPlayers) {
        while (record_.turnCount() < hosts.turnCount() - 1) {
            record_.play(hosts.commands()[record_.turnCount()]).value();
        }
        emit jumped();
    }
    while (record_.turnCount() < hosts.turnCount()) {
        const Events events = record_.play(hosts.commands()[record_.turnCount()]).value();
        awaitsPerson_ = yourTurn && record_.turnCount() == hosts.turnCount();
        emit played(events);
    }
}

void SharedSession::storeResults(bool leaving) {
    std::erase_if(unscored_, [this, leaving](PlayerId person) {
        const Match& position = record_.match();
        if (!leaving && !position.over() && position.fighter(person).standing()) {
            return false;
        }
        GameResult result = resultOf({record_, elapsed()}, person, context_.clock.dateTime());
        if (!party_->hosts()) {
            result.nickname = party_->nickname; // The host may have marked it, to tell two alike apart.
        }
        context_.store.revise(std::nullopt, result); // Unlike finish(), it leaves alone the match that Continue keeps.
        return true;
    });
}

} // namespace triada::arena
