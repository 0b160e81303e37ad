#include "ui/arena/play/kept_session.h"

namespace triada::arena {

KeptSession::KeptSession(const Context& context, const SavedMatch& saved)
    : LocalSession(context, saved),
      // Watching bots must not cost anyone the match they left half played.
      kept_(record().setup().hasPeople() ? record().hasPeopleStanding() : !hasUnfinishedMatchOfPeople(context.store)) {
    // Connected before any screen, so a turn is stored before it is shown.
    connect(this, &Session::played, this, &KeptSession::keep);
    connect(this, &Session::jumped, this, &KeptSession::keep);
    connect(this, &Session::hinted, this, &KeptSession::keep);
    keep();
}

void KeptSession::keep() {
    if (!kept_) {
        return;
    }
    if (!isDecided(record())) {
        context_.store.keepUnfinished(Game::Arena, encode(saved()));
        return;
    }
    std::vector<GameResult> results;
    for (const PlayerId person : peopleHere()) {
        results.push_back(resultOf(saved(), person, context_.clock.dateTime()));
    }
    context_.store.finish(Game::Arena, results);
    kept_ = false;
}

} // namespace triada::arena
