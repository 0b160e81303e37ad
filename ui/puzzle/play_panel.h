#pragma once

#include "services/wording/puzzle.h"
#include "ui/common/notice.h"
#include "ui/puzzle/board_display.h"
#include "ui/puzzle/figure.h"
#include "ui/puzzle/session.h"

#include <QProgressBar>

namespace triada::puzzle {

// Beside the board during play: the count, the goal and the controls.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Session& session, bool arrowsMoveTile);

    [[nodiscard]] BoardDisplay& goal() const { return *goal_; }
    // Whether the key, pressed anywhere on the page, meant something.
    bool obeyKey(const QKeyEvent& event);

signals:
    void restartRequested();
    void giveUpRequested(bool showSolution);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeFigures();
    QWidget* makeSteering();
    QWidget* makeTools();
    QWidget* makeCoaching();
    QWidget* makeMessages();
    QPushButton* control(QPushButton* button, const std::function<void()>& action);

    void steer(Direction arrow);
    void copyBoard();
    void refresh();
    void refreshClock();
    void say(Notice::Kind kind, const QString& text);
    [[nodiscard]] QString advice() const;

    Session& session_;
    bool arrowsMoveTile_;
    Figure* moves_ = new Figure("moves", tr("Moves"));
    Figure* time_ = new Figure("time", tr("Time"));
    Figure* par_ = new Figure("par", {});
    QProgressBar* progress_ = new QProgressBar;
    QWidget* progressField_ = nullptr;
    BoardDisplay* goal_ = new BoardDisplay;
    QWidget* pad_ = new QWidget;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* restart_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* hint_ = nullptr;
    Label* scoring_ = new Label(Wording::scoring(), TextRole::Caption);
    Notice* notice_ = new Notice("advice");
};

} // namespace triada::puzzle
