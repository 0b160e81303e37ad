#pragma once

#include "ui/common/notice.h"
#include "ui/puzzle/board_page.h"
#include "ui/puzzle/result_panel.h"

#include <QProgressBar>

namespace triada::puzzle {

// A scored game, from the deal to the review.
class PlayPage : public BoardPage {
    Q_OBJECT

public:
    PlayPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void setInSight(bool inSight) override;

private:
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QWidget* makePlayPanel();
    void refresh();
    void showTime();
    void say(Notice::Kind kind, const QString& text);
    [[nodiscard]] QString advice() const;
    void showResult();
    void fitChart();
    void askToGiveUp(bool showSolution);

    ScoredSession& session_;
    std::shared_ptr<Solver> solver_;
    Figure* moves_ = new Figure("moves", tr("Moves"));
    Figure* time_ = new Figure("time", tr("Time"));
    Figure* par_ = new Figure("par", {});
    QProgressBar* progress_ = new QProgressBar;
    QWidget* progressField_ = makeField(tr("Getting the coach ready. You can play meanwhile."), progress_);
    Notice* notice_ = new Notice("advice");
    Label* scoring_ = new Label({}, TextRole::Caption);
    ResultPanel* resultPanel_ = nullptr;
    bool wantsSolution_ = false;
};

} // namespace triada::puzzle
