#pragma once

#include "ui/puzzle/board_page.h"
#include "ui/puzzle/result_panel.h"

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
    void refresh();
    void showResult();
    void fitChart();
    void askToGiveUp(bool showSolution);

    ScoredSession& session_;
    std::shared_ptr<Solver> solver_;
    ResultPanel* resultPanel_ = nullptr;
    bool wantsSolution_ = false;
};

} // namespace triada::puzzle
