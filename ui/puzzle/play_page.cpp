#include "ui/puzzle/play_page.h"

#include "services/wording/puzzle.h"

#include <algorithm>

namespace triada::puzzle {

PlayPage::PlayPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game)
    : BoardPage(context, equipment, std::make_unique<ScoredSession>(context, equipment->solver, game)),
      session_(static_cast<ScoredSession&>(session())),
      solver_(equipment->solver) {
    setTitle(heading());
    showPanel(makePlayPanel());
    connect(steering(), &Steering::confirmed, this, [this](const QString& text) { say(Notice::Kind::Success, text); });
    connect(&session_, &Session::ticked, this, &PlayPage::showTime);
    connect(&session_, &Session::changed, this, &PlayPage::refresh);
    refresh();
}

QString PlayPage::heading() const {
    const QStringList headings{tr("Easy %1 puzzle"),       tr("Medium %1 puzzle"),   tr("Random %1 puzzle"),
                               tr("%1 puzzle of the day"), tr("Your own %1 puzzle"), tr("Practice on a %1 puzzle")};
    return headings[static_cast<int>(session_.setup().origin)].arg(Wording::size(session_.attempt().start().size()));
}

QWidget* PlayPage::makePlayPanel() {
    auto* figures = new Card;
    figures->column().setContentsMargins(QMargins() + spacing::medium);
    figures->column().addLayout(makeRow({moves_, time_, par_}));
    QPushButton* showMe =
        steering()->control(makeButton("showMe", tr("Show me"), Icon::Eye), [this] { askToGiveUp(true); });
    showMe->setToolTip(tr("Plays out the solution. It counts as giving up."));
    QPushButton* giveUp =
        steering()->control(makeButton("giveUp", tr("Give up"), Icon::Flag), [this] { askToGiveUp(false); });
    QWidget* coaching = makeBox(makeColumn({steering()->hintButton(), makeBox(makeRow({showMe, giveUp}))}));
    progress_->setTextVisible(false);
    scoring_->setText(Wording::scoring());
    // One at a time, in a space of their own, so that a message never shifts the controls under the pointer.
    QWidget* messages = makeBox(makeColumn({progressField_, notice_, scoring_, nullptr}, spacing::tiny));
    messages->setMinimumHeight(6 * fontMetrics().height());
    return makeBox(makeColumn({figures, steering(), coaching, messages}));
}

void PlayPage::refresh() {
    if (resultPanel_ != nullptr) {
        return;
    }
    showBoard();
    if (session_.attempt().over()) {
        showResult();
        return;
    }
    moves_->setValue(QString::number(session_.attempt().moves()));
    par_->setPar(session_.coach().par());
    showTime();
    progress_->setValue(qRound(100 * session_.coach().tablesProgress()));
    progressField_->setVisible(session_.coach().tablesProgress() < 1);
    say(Notice::Kind::Info, advice());
}

void PlayPage::showTime() {
    time_->setValue(Wording::clock(session_.elapsed()));
}

void PlayPage::say(Notice::Kind kind, const QString& text) {
    notice_->say(kind, text);
    scoring_->setVisible(text.isEmpty());
}

QString PlayPage::advice() const {
    if (session_.paused()) {
        return steering()->prompt();
    }
    if (!session_.hint()) {
        return session_.coach().thinking() ? tr("Looking for the best move…") : QString();
    }
    const Solution way = *session_.coach().advice();
    const auto left = static_cast<int>(way.moves.size());
    return steering()->prompt() + ' ' +
           (way.shortest ? tr("The goal is %n move(s) away.", nullptr, left)
                         : tr("This way takes %n move(s), and may not be the shortest.", nullptr, left));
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
