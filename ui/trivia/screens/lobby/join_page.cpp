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
    awaitAdmission(lobby_.join({nickname_, address, code}), [this](std::unique_ptr<Session> session) {
        return new MatchPage(context(), std::move(session), {Sitting::Kind::Duel, nickname_});
    });
}

} // namespace triada::trivia
