#pragma once

#include "services/duel/lobby.h"
#include "ui/lan/joining_page.h"

namespace triada::trivia {

// Finds a duel and joins it. The match takes its place.
class JoinPage : public JoiningPage {
    Q_OBJECT

public:
    JoinPage(const Context& context, Lobby& lobby, QString nickname);

private:
    void dial(const QString& address, const QString& code) override;

    Lobby& lobby_;
    QString nickname_;
};

} // namespace triada::trivia
