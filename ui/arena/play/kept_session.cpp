#include "ui/arena/play/kept_session.h"

namespace triada::arena {

KeptSession::KeptSession(const Context& context, SavedMatch saved)
    : LocalSession(context.clock, std::move(saved.record)),
      context_(context),
      // Watching bots must not cost anyone the match they left half played.
      kept_(record().setup().hasPeople() ? record().hasPeopleStanding() : !hasUnfinishedMatchOfPeople(context.store)),
      started_(context.clock.now() - saved.elapsed),
      hints_(saved.hints) {
    // Connected before any screen, so a turn is stored before it is shown.
    connect(this, &Session::played, this, &KeptSession::keep);
    connect(this, &Session::jumped, this, &KeptSession::keep);
    connect(this, &Session::hinted, this, [this] {
        ++hints_[match().current().id];
        keep();
    });
    keep();
}

void KeptSession::keep() {
    if (!kept_) {
        return;
    }
    const SavedMatch saved{record(), context_.clock.now() - started_, hints_};
    if (!isDecided(record())) {
        context_.store.keepUnfinished(Game::Arena, encode(saved));
        return;
    }
    std::vector<GameResult> results;
    for (const Fighter& fighter : match().fighters()) {
        if (!record().player(fighter.id).bot) {
            results.push_back(resultOf(saved, fighter.id, context_.clock.dateTime()));
        }
    }
    context_.store.finish(Game::Arena, results);
    kept_ = false;
}

} // namespace triada::arena
