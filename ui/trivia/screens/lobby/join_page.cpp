#include "ui/trivia/screens/lobby/join_page.h"

#include "ui/trivia/screens/play/match_page.h"

#include <utility>

namespace triada::trivia {

JoinPage::JoinPage(const Context& context, Lobby& lobby, QString nickname)
    : JoiningPage(context,
                  {.title = tr("Join a duel"),
                   .advice = tr("A game appears here as soon as someone on your network chooses “Host a duel”."),
                   .addressKey = "trivia/address"},
                  lobby.browse()),
      lobby_(lobby),
      nickname_(std::move(nickname)) {
    setRules(TriviaPage::gameRules());
}

void JoinPage::dial(const QString& address, const QString& code) {
    auto started = lobby_.join({nickname_, address, code});
    if (!started) {
        fail(started.error());
        return;
    }
    session_ = std::move(*started);
    // Queued, so that hanging up never destroys the session inside one of its own calls.
    connect(session_.get(), &Session::changed, this, &JoinPage::followSession, Qt::QueuedConnection);
    followSession();
}

void JoinPage::hangUp() {
    session_.reset();
}

void JoinPage::followSession() {
    if (!session_) {
        return;
    }
    if (const auto failure = session_->failure()) {
        fail(*failure);
    } else if (session_->view().phase != Phase::Waiting) {
        context().navigator.replace(new MatchPage(context(), std::move(session_), {Sitting::Kind::Duel, nickname_}));
    }
}

} // namespace triada::trivia
