#pragma once

#include "ui/arena/lan/shared_session.h"
#include "ui/arena/play/play_page.h"
#include "ui/common/countdown_ring.h"

namespace triada::arena {

// A match on the network, which adds the turn clock, who is away, and what to do when the host goes.
class LanMatchPage : public PlayPage {
    Q_OBJECT

public:
    LanMatchPage(const Context& context, const std::shared_ptr<Party>& party);

    void goBack() override;
    [[nodiscard]] bool mayClose() override;

private:
    void addCutOffControls();
    void follow();
    void showState();
    void showSeats();
    void showClock();
    void alertToTurn();
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString waitingText() const;
    [[nodiscard]] QString news() const;
    void askToResign();
    void askToRemove();
    void playAgain();
    void playOn();
    void startAnew() override;
    // Asks first, if leaving would cost anyone their game.
    void leave(const std::function<void()>& then);
    [[nodiscard]] bool isNeeded() const;
    void moveOnTo(Page* page);

    SharedSession& shared_;
    lan::Session& network_;
    bool leaving_ = false;
    int alertedTurn_ = -1;
    CountdownRing* clock_;
    Notice* contact_ = new Notice("contact");
    Label* news_ = new Label({}, TextRole::Caption);
    QPushButton* remove_ =
        asTool(makeIconButton("removePlayer", tr("Remove the player whose turn it is"), Icon::Cross));
    QPushButton* playOn_ = makeButton("playOn", {}, Icon::Robot, ButtonRole::Primary);
    QWidget* cutOff_ = nullptr;
};

} // namespace triada::arena
