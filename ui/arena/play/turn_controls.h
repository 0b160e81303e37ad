#pragma once

#include "ui/arena/play/turn_controller.h"

#include <QPushButton>

namespace triada::arena {

// Makes a button one whose click leaves the keyboard with the board.
QPushButton* asTool(QPushButton* button, const QKeySequence& shortcut = {});

// All that a person needs to take turns on a display: the advice, the buttons under it, and the keys.
class TurnControls : public QWidget {
    Q_OBJECT

public:
    // It places itself among the display's controls.
    TurnControls(Session& session, MatchDisplay& display, Preferences& preferences);

    [[nodiscard]] TurnController& controller() { return controller_; }
    // The page must place it.
    [[nodiscard]] QPushButton* dangerButton() const { return danger_; }
    // What the advice says while no person here is to play. Empty for the usual, about the computer.
    void setWaitingText(const QString& text);
    // For someone who will never play: the advice stays.
    void hideButtons() { buttons_->hide(); }
    // A target's number, or Escape while there is a move to take back. Returns whether it was one of those.
    [[nodiscard]] bool takeKey(const QKeyEvent& event);

private:
    void showState();

    Session& session_;
    TurnController controller_;
    QString waiting_;
    Label* advice_ = new Label({}, TextRole::Caption);
    QPushButton* takeBack_ = asTool(makeButton("takeBack", tr("Take back")), Qt::Key_Backspace);
    QPushButton* endTurn_ = asTool(makeButton("endTurn", {}));
    QPushButton* danger_ = asTool(makeButton("danger", tr("Danger"), Icon::Eye, ButtonRole::Quiet), Qt::Key_D);
    QWidget* buttons_ = makeBox(makeRow({takeBack_, endTurn_}));
};

} // namespace triada::arena
