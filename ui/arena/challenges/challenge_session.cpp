#include "ui/arena/challenges/challenge_session.h"

#include "core/arena/challenges/shortest_win.h"
#include "services/wording/arena.h"
#include "ui/arena/challenges/progress.h"

namespace triada::arena {
namespace {

// A player who has strayed from par may need more turns than par from here. Looking further can take seconds.
constexpr int turnsAHintLooksAhead = 3;

Setup withNames(Setup setup, const QString& nickname) {
    for (int seat = 0; Player & player : setup.players) {
        player.name = cleanName(player.bot ? Wording::botName(seat) : nickname);
        ++seat;
    }
    return setup;
}

} // namespace

ChallengeSession::ChallengeSession(const Context& context, const Challenge& challenge)
    : LocalSession(context, {Record(withNames(challenge.setup, context.preferences.nickname()))}),
      challenge_(challenge) {
    connect(this, &Session::played, this, [this] {
        if (verdict() == Verdict::Won) {
            keepWin();
        }
    });
}

int ChallengeSession::stars() const {
    return verdict() == Verdict::Won ? starsForWin(turns(), challenge_.par, hints()) : 0;
}

void ChallengeSession::requestHint() {
    thought_.start([record = record(), depth = std::max(challenge_.par, turnsAHintLooksAhead)](
                       const BackgroundJob::Worker& worker) { return shortestWin(record, depth, worker.token()); },
                   [this](const std::vector<Turn>& win) {
                       if (!win.empty()) {
                           giveHint(win.front());
                       }
                       emit foresaw(win.empty() ? 0 : turns() + static_cast<int>(win.size()));
                   });
}

void ChallengeSession::keepWin() {
    const QString nickname = context_.preferences.nickname();
    // The stand-in nickname follows the language. Once stars hang on it, it must stay.
    context_.preferences.setNickname(nickname);
    ChallengeProgress(context_.store, nickname)
        .addWin(challenge_, {.time = context_.clock.dateTime(),
                             .duration = saved().elapsed,
                             .score = stars(),
                             .moves = turns(),
                             .hints = hints()});
}

} // namespace triada::arena
