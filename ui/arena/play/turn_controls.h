#pragma once

#include "ui/arena/play/local_session.h"
#include "ui/arena/play/match_display.h"
#include "ui/arena/play/turn_draft.h"

#include <QPushButton>

namespace triada::arena {

// Makes a button one whose click leaves the keyboard with the board.
QPushButton* asTool(QPushButton* button, const QKeySequence& shortcut = {});

// All that a person needs to take turns on a display: the advice, the buttons under it, and the keys. It makes turns of
// their picks, and keeps the display in step with the session.
class TurnControls : public QWidget {
    Q_OBJECT

public:
    // It places itself among the display's controls.
    TurnControls(Session& session, MatchDisplay& display, Preferences& preferences);

    // The page must place these.
    [[nodiscard]] QPushButton* dangerButton() const { return danger_; }
    [[nodiscard]] QPushButton* makeUndoButton(LocalSession& session);

    // What the advice says while no person here is to play. Empty for the usual, about the computer.
    void setWaitingText(const QString& text);
    // For someone who will never play: the advice stays.
    void hideButtons() { buttons_->hide(); }
    // A target's number, or Escape while there is a move to take back. Returns whether it was one of those.
    [[nodiscard]] bool takeKey(const QKeyEvent& event);

private:
    struct Advice {
        QString text;
        std::optional<Hue> hue;
    };

    void followBoard();
    [[nodiscard]] bool canTakeBack() const { return session_.awaitsPerson() && (draft_.moved() || draft_.doubtful()); }
    void pickCell(Cell cell);
    void pickTarget(PlayerId target);
    void takeBack();
    void onPlayed(const Events& events);
    void onHinted(const Turn& turn);
    void startTurn();
    // Takes an edited draft, and plays the turn if the edit completed it.
    void adopt(const TurnDraft& draft, std::optional<Turn> turn, const QString& hint = {});
    void refresh();
    [[nodiscard]] Scene scene() const;
    // What to do next, or why the last pick did nothing.
    [[nodiscard]] Advice advice() const;
    [[nodiscard]] Advice adviceAfterMoving(Cell cell) const;
    [[nodiscard]] QString warningAbout(PlayerId target) const;

    Session& session_;
    MatchDisplay& display_;
    TurnDraft draft_;
    QString hint_;
    QString waiting_;
    Label* advice_ = new Label({}, TextRole::Caption);
    QPushButton* takeBack_ = asTool(makeButton("takeBack", tr("Take back")), Qt::Key_Backspace);
    QPushButton* endTurn_ = asTool(makeButton("endTurn", {}));
    QPushButton* danger_ = asTool(makeButton("danger", tr("Danger"), Icon::Eye, ButtonRole::Quiet), Qt::Key_D);
    QWidget* buttons_ = makeBox(makeRow({takeBack_, endTurn_}));
};

} // namespace triada::arena
