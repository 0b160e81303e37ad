#pragma once

#include "services/wording/puzzle.h"
#include "ui/common/notice.h"
#include "ui/puzzle/figure.h"
#include "ui/puzzle/scored_session.h"
#include "ui/puzzle/steering.h"

#include <QProgressBar>

namespace triada::puzzle {

// Beside the board during a scored game: the count, the controls and the coach.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    // Takes `steering` in.
    PlayPanel(ScoredSession& session, Steering* steering);

signals:
    void giveUpRequested(bool showSolution);

private:
    QWidget* makeFigures();
    QWidget* makeCoaching();
    QWidget* makeMessages();

    void refresh();
    void refreshClock();
    void say(Notice::Kind kind, const QString& text);
    [[nodiscard]] QString advice() const;

    ScoredSession& session_;
    Steering* steering_;
    Figure* moves_ = new Figure("moves", tr("Moves"));
    Figure* time_ = new Figure("time", tr("Time"));
    Figure* par_ = new Figure("par", {});
    QProgressBar* progress_ = new QProgressBar;
    QWidget* progressField_ = nullptr;
    Label* scoring_ = new Label(Wording::scoring(), TextRole::Caption);
    Notice* notice_ = new Notice("advice");
};

} // namespace triada::puzzle
