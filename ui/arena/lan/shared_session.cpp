#include "ui/arena/lan/shared_session.h"

namespace triada::arena {
namespace {

std::vector<PlayerId> peopleIn(const lan::View& view) {
    std::vector<PlayerId> people;
    for (PlayerId id = 0; id < std::ssize(view.seats); ++id) {
        if (isPersonHere(view.seats[id])) {
            people.push_back(id);
        }
    }
    return people;
}

} // namespace

SharedSession::SharedSession(const Context& context, std::shared_ptr<Party> party)
    : Session(context, {party->session->record().value()}, peopleIn(party->session->view())),
      party_(std::move(party)),
      view_(party_->session->view()),
      awaitsPerson_(view_.yourTurn),
      // Someone who comes back to a fallen hero or a finished match may have stored its result already.
      unscored_(match().over() ? std::vector<PlayerId>() : heroesHere()) {
    connect(party_->session.get(), &lan::Session::changed, this, &SharedSession::follow);
}

SharedSession::~SharedSession() {
    storeResults(!past_ && !isCutOff(view_));
}

std::vector<PlayerId> SharedSession::heroesHere() const {
    std::vector<PlayerId> heroes = peopleHere();
    std::erase_if(heroes, [this](PlayerId id) { return !match().fighter(id).standing() || view_.seats[id].resigning; });
    return heroes;
}

bool SharedSession::hasPeopleStanding() const {
    return std::ranges::any_of(peopleHere(), [this](PlayerId id) { return match().fighter(id).standing(); });
}

SavedMatch SharedSession::handOver() {
    unscored_.clear();
    return {lan::againstBots(record(), view_), saved().elapsed};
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
    const bool behind = record().turnCount() < hosts.turnCount();
    const bool wasAwaited = std::exchange(awaitsPerson_, yourTurn && !behind);
    if (awaitsPerson_ && !wasAwaited) {
        emit jumped();
    }
    // After a long absence, only the last turn is shown.
    if (hosts.turnCount() - record().turnCount() > maxPlayers) {
        while (record().turnCount() < hosts.turnCount() - 1) {
            played_.record.play(hosts.commands()[record().turnCount()]).value();
        }
        emit jumped();
    }
    while (record().turnCount() < hosts.turnCount()) {
        const Events events = played_.record.play(hosts.commands()[record().turnCount()]).value();
        awaitsPerson_ = yourTurn && record().turnCount() == hosts.turnCount();
        emit played(events);
    }
}

void SharedSession::storeResults(bool leaving) {
    std::erase_if(unscored_, [this, leaving](PlayerId person) {
        if (!leaving && !match().over() && match().fighter(person).standing()) {
            return false;
        }
        GameResult result = resultOf(saved(), person, context_.clock.dateTime());
        if (!party_->hosts()) {
            result.nickname = party_->nickname; // The host may have marked it, to tell two alike apart.
        }
        context_.store.revise(std::nullopt, result); // Unlike finish(), it leaves alone the match that Continue keeps.
        return true;
    });
}

} // namespace triada::arena
