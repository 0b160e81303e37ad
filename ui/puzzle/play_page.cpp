#include "ui/puzzle/play_page.h"

#include "services/wording/puzzle.h"
#include "ui/puzzle/play_panel.h"

#include <algorithm>

namespace triada::puzzle {

PlayPage::PlayPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game)
    : BoardPage(context, equipment, std::make_unique<ScoredSession>(context, equipment->solver, game)),
      session_(static_cast<ScoredSession&>(session())),
      solver_(equipment->solver) {
    setTitle(heading());
    auto* panel = new PlayPanel(session_, steering());
    showPanel(panel);
    connect(panel, &PlayPanel::giveUpRequested, this, &PlayPage::askToGiveUp);
    connect(&session_, &Session::changed, this, &PlayPage::refresh);
    refresh();
}

QString PlayPage::heading() const {
    const QStringList headings{tr("Easy %1 puzzle"),       tr("Medium %1 puzzle"),   tr("Random %1 puzzle"),
                               tr("%1 puzzle of the day"), tr("Your own %1 puzzle"), tr("Practice on a %1 puzzle")};
    return headings[static_cast<int>(session_.setup().origin)].arg(Wording::size(session_.attempt().start().size()));
}

void PlayPage::refresh() {
    if (resultPanel_ != nullptr) {
        return;
    }
    showBoard();
    if (session_.attempt().over()) {
        showResult();
    }
}

void PlayPage::showResult() {
    resultPanel_ = new ResultPanel(session_, solver_, context().clock);
    connect(resultPanel_, &ResultPanel::newPuzzleRequested, this, [this] { dealAnother(false); });
    connect(resultPanel_, &ResultPanel::restartRequested, this, &PlayPage::restart);
    connect(&resultPanel_->review(), &Review::positionChosen, this,
            [this](const Board& board) { boardView().present(board, BoardView::Mode::Watching); });
    fitChart();
    showPanel(resultPanel_);
    resultPanel_->begin(wantsSolution_);
    if (!session_.attempt().gaveUp()) {
        celebrate();
    }
}

void PlayPage::askToGiveUp(bool showSolution) {
    confirm(tr("Give up this puzzle?"), showSolution ? tr("Show me") : tr("Give up"), [this, showSolution] {
        wantsSolution_ = showSolution;
        session_.giveUp();
    });
}

void PlayPage::setInSight(bool inSight) {
    BoardPage::setInSight(inSight);
    if (!inSight && resultPanel_ != nullptr) {
        resultPanel_->review().setPlaying(false);
    }
}

void PlayPage::resizeEvent(QResizeEvent* event) {
    BoardPage::resizeEvent(event);
    fitChart();
}

// The chart gives way in a low window, so that the headline and the buttons both show.
void PlayPage::fitChart() {
    constexpr int allButTheChart = 390;
    if (resultPanel_ != nullptr) {
        resultPanel_->review().setChartHeight(std::clamp(height() - allButTheChart, 80, 240));
    }
}

} // namespace triada::puzzle
