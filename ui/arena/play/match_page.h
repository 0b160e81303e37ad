#pragma once

#include "ui/arena/play/kept_session.h"
#include "ui/arena/play/play_page.h"

namespace triada::arena {

// A match on this computer alone, which has hints, undo, and bots that can be paused.
class MatchPage : public PlayPage {
    Q_OBJECT

public:
    MatchPage(const Context& context, const SavedMatch& match);

    void goBack() override;
    void setCovered(bool covered) override;

private:
    [[nodiscard]] QWidget* makeWatchControls();
    void updateControls();
    void updatePause();
    void playAgain();

    LocalSession& local_;
    bool covered_ = false;
    QPushButton* hint_ = asTool(makeIconButton("hint", tr("Hint (H)"), Icon::Hint), Qt::Key_H);
    QPushButton* undo_ = turns().makeUndoButton(local_);
    QPushButton* pause_ = asTool(makeIconButton("pause", tr("Pause the bots (P)"), Icon::Pause), Qt::Key_P);
};

} // namespace triada::arena
