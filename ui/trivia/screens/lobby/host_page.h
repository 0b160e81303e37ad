#pragma once

#include "services/duel/lobby.h"
#include "ui/common/segmented.h"
#include "ui/lan/hosting.h"
#include "ui/trivia/screens/play/match_log.h"
#include "ui/trivia/screens/trivia_page.h"

namespace triada::trivia {

// Asks for a length, and for a port and a join code, both optional, and then waits for a rival. The match takes its
// place.
class HostPage : public TriviaPage {
    Q_OBJECT

public:
    HostPage(const Context& context, Lobby& lobby, MatchSetup match, Sitting sitting);

    // Opens an endless duel, and skips the form unless the port cannot be had.
    void listenOn(quint16 port);

private:
    [[nodiscard]] Segmented* makeLengths();
    [[nodiscard]] QWidget* makeForm();
    [[nodiscard]] QWidget* makeWaitingRoom();
    void openGame(std::optional<quint16> port);
    void startIfJoined();

    Lobby& lobby_;
    MatchSetup match_;
    Sitting sitting_;
    std::unique_ptr<Session> session_;
    Segmented* length_;
    HostingForm* hosting_ = new HostingForm;
    Notice* leftOut_ = nullptr;
    Card* card_ = new Card;
    QWidget* form_;
};

} // namespace triada::trivia
