#include "ui/arena/setup/opening.h"

#include "services/arena/match_files.h"
#include "ui/arena/play/match_page.h"
#include "ui/arena/play/replay_page.h"

namespace triada::arena {

bool Opening::isMatchFile(const QString& path) {
    return path.endsWith('.' + MatchFiles::suffix(), Qt::CaseInsensitive);
}

void Opening::openFile(const Context& context, const QString& path) {
    const auto record = MatchFiles::load(path);
    if (!record) {
        context.navigator.ask({tr("The match cannot be opened"), record.error()});
        return;
    }
    const auto replay = [&context, record] { context.navigator.push(new ReplayPage(context, *record)); };
    const auto playOn = [&context, record] { context.navigator.push(new MatchPage(context, {*record})); };
    if (record->match().over()) {
        replay();
        return;
    }
    const QString text =
        hasUnfinishedMatchOfPeople(context.store)
            ? tr("It was saved in round %1. If you play on, it takes the place of your match in progress.")
            : tr("It was saved in round %1.");
    context.navigator.ask({tr("This match is not over"),
                           text.arg(record->match().round()),
                           {{"watchReplay", tr("Watch the replay"), ButtonRole::Normal, replay},
                            {"playOn", tr("Play on"), ButtonRole::Primary, playOn}}});
}

void Opening::resume(const Context& context, const QByteArray& stored) {
    const auto saved = decodeMatch(stored);
    if (!saved) {
        context.navigator.ask({tr("The match cannot be opened"), saved.error()});
    } else if (saved->record.match().over()) {
        context.navigator.push(new ReplayPage(context, saved->record));
    } else {
        context.navigator.push(new MatchPage(context, *saved));
    }
}

} // namespace triada::arena
