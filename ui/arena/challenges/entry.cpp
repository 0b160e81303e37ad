#include "ui/arena/challenges/entry.h"

#include "ui/arena/challenges/challenge_page.h"
#include "ui/arena/challenges/map_page.h"
#include "ui/common/notice.h"

#include <algorithm>

namespace triada::arena {
namespace {

bool isNewToTheArena(const Context& context) {
    const std::vector<GameResult> results = context.store.results(context.preferences.nickname());
    return std::ranges::find(results, Game::Arena, &GameResult::game) == results.end() &&
           !context.store.unfinished(Game::Arena);
}

class ChallengeOffer : public QWidget {
public:
    explicit ChallengeOffer(const Context& context) : context_(context) {
        QPushButton* begin = makeButton("firstChallenge", ChallengeMapPage::tr("First challenge"), Icon::Trophy);
        connect(begin, &QPushButton::clicked, this, [&context] {
            openChallenges(context);
            context.navigator.push(new ChallengePage(context, 0));
        });
        notice_->addButton(begin);
        setLayout(makeColumn({notice_}));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        const QString invitation = ChallengeMapPage::tr("New to the arena? Learn to move and strike in a minute.");
        notice_->say(Notice::Kind::Info, isNewToTheArena(context_) ? invitation : QString());
    }

private:
    const Context& context_;
    Notice* notice_ = new Notice("challengeOffer");
};

} // namespace

void openChallenges(const Context& context) {
    context.navigator.push(new ChallengeMapPage(context));
}

QWidget* makeChallengeOffer(const Context& context) {
    return new ChallengeOffer(context);
}

} // namespace triada::arena
