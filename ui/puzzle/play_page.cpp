#include "ui/puzzle/play_page.h"

#include "services/wording/puzzle.h"
#include "ui/common/scrolling_column.h"
#include "ui/puzzle/options.h"

#include <QKeyEvent>

#include <algorithm>

namespace triada::puzzle {
namespace {

constexpr int narrowestPanel = 316;
constexpr int widestPanel = 480;
// With fewer moves made there is too little to lose to be asked about it.
constexpr int movesWorthAsking = 20;

} // namespace

PlayPage::PlayPage(const Context& context, SharedEquipment equipment, const SavedGame& game)
    : Page(context, {}),
      equipment_(std::move(equipment)),
      session_(context, equipment_->solver, game),
      board_(new BoardView(options::moveOnHover.isOn(context.preferences))),
      playPanel_(new PlayPanel(session_, options::arrowsMoveTile.isOn(context.preferences))),
      panels_(makeColumn({nullptr, playPanel_, nullptr}, 0)),
      side_(new ScrollingColumn(panels_, widestPanel)) {
    setTitle(heading());
    setRules(Wording::rules());
    addHeaderTool(makeMuteButton(context.preferences));
    context.sounds.prepare();
    auto* notice = new Notice("pictureProblem");
    body().addWidget(notice);
    QHBoxLayout* row = makeRow({nullptr, board_, side_, nullptr}, spacing::medium + spacing::tiny);
    row->setStretchFactor(board_, 1000); // The margins get only what the board cannot use.
    body().addLayout(row, 1);
    setFirstFocus(board_);
    board_->setFirstNumber(game.setup.firstNumber);
    board_->setAnimated(!context.preferences.reducedMotion() && !options::noAnimation.isOn(context.preferences));

    connect(board_, &BoardView::slideRequested, &session_, &Session::slide);
    connect(board_, &BoardView::resumeRequested, this, [this] { session_.setPaused(false); });
    connect(playPanel_, &PlayPanel::giveUpRequested, this, &PlayPage::askToGiveUp);
    connect(playPanel_, &PlayPanel::restartRequested, this, &PlayPage::askToRestart);
    connect(&session_, &Session::changed, this, &PlayPage::refresh);
    connect(&equipment_->picture, &Picture::changed, this, &PlayPage::showPicture);
    connect(&equipment_->picture, &Picture::failed, notice,
            [notice](const QString& message) { notice->say(Notice::Kind::Warning, message); });
    equipment_->picture.load(game.setup.picturePath);
    showPicture();
    refresh();
}

// The panels use the session, which would otherwise go first.
PlayPage::~PlayPage() {
    delete side_;
}

QString PlayPage::heading() const {
    const QStringList headings{tr("Easy %1 puzzle"),       tr("Medium %1 puzzle"),   tr("Random %1 puzzle"),
                               tr("%1 puzzle of the day"), tr("Your own %1 puzzle"), tr("Practice on a %1 puzzle")};
    return headings[static_cast<int>(session_.setup().origin)].arg(Wording::size(session_.attempt().start().size()));
}

void PlayPage::showPicture() {
    const Picture& picture = equipment_->picture;
    const QImage image = picture.path() == session_.setup().picturePath ? picture.image() : QImage();
    board_->setPicture(image, options::numbersOnPicture.isOn(context().preferences));
    playPanel_->goal().setPicture(image, false);
}

void PlayPage::refresh() {
    if (resultPanel_ != nullptr) {
        return;
    }
    const auto mode = session_.paused() ? BoardView::Mode::Paused : BoardView::Mode::Playing;
    board_->present(session_.attempt().board(), mode, session_.hint());
    if (session_.attempt().over()) {
        showResult();
    }
}

void PlayPage::showResult() {
    resultPanel_ = new ResultPanel(session_, equipment_->solver, context().clock);
    connect(resultPanel_, &ResultPanel::newPuzzleRequested, this, &PlayPage::dealAnother);
    connect(resultPanel_, &ResultPanel::restartRequested, this, &PlayPage::restart);
    connect(&resultPanel_->review(), &Review::positionChosen, board_,
            [this](const Board& board) { board_->present(board, BoardView::Mode::Watching); });
    playPanel_->hide();
    panels_->insertWidget(1, resultPanel_);
    fitChart();
    resultPanel_->show();
    resultPanel_->begin(wantsSolution_);
    if (!session_.attempt().gaveUp()) {
        board_->cheer();
        context().sounds.play(Sound::Win);
    }
}

void PlayPage::askToGiveUp(bool showSolution) {
    confirm(tr("Give up this puzzle?"), showSolution ? tr("Show me") : tr("Give up"), [this, showSolution] {
        wantsSolution_ = showSolution;
        session_.giveUp();
    });
}

void PlayPage::askToRestart() {
    confirm(tr("Start this puzzle again?"), tr("Restart"), [this] { restart(); });
}

void PlayPage::confirm(const QString& question, const QString& answer, const std::function<void()>& action) {
    if (const int moves = session_.attempt().moves(); moves >= movesWorthAsking) {
        const QString text = tr("You have made %n move(s). This cannot be undone.", nullptr, moves);
        context().navigator.ask({question, text, {{"confirm", answer, ButtonRole::Danger, action}}});
    } else {
        action();
    }
}

void PlayPage::restart() {
    session_.close();
    Setup setup = session_.setup();
    setup.origin = Origin::Practice;
    context().navigator.replace(new PlayPage(context(), equipment_, {setup, Attempt(session_.attempt().start())}));
}

// Like this one if it was dealt by difficulty, and otherwise at random.
void PlayPage::dealAnother() {
    session_.close();
    const Board& last = session_.attempt().start();
    Setup setup = session_.setup();
    setup.origin = difficultyOf(setup.origin) ? setup.origin : Origin::Random;
    Random random(context().seeds.next());
    const Board board = deal(last.size(), last.goal(), *difficultyOf(setup.origin), random);
    context().navigator.replace(new PlayPage(context(), equipment_, {setup, Attempt(board)}));
}

void PlayPage::goBack() {
    session_.close();
    Page::goBack();
}

bool PlayPage::mayClose() {
    session_.close();
    return true;
}

void PlayPage::setCovered(bool covered) {
    covered_ = covered;
    updateSight();
}

void PlayPage::showEvent(QShowEvent* /*event*/) {
    hidden_ = false;
    updateSight();
}

// A minimised window gets this too, though its widgets still count as visible.
void PlayPage::hideEvent(QHideEvent* /*event*/) {
    hidden_ = true;
    updateSight();
}

void PlayPage::updateSight() {
    const bool inSight = !covered_ && !hidden_;
    session_.setInSight(inSight);
    if (!inSight && resultPanel_ != nullptr) {
        resultPanel_->review().setPlaying(false);
    }
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(resultPanel_ == nullptr && playPanel_->obeyKey(*event));
}

void PlayPage::resizeEvent(QResizeEvent* /*event*/) {
    side_->setFixedWidth(std::clamp(width() * 3 / 10, narrowestPanel, widestPanel));
    const Size size = session_.attempt().start().size();
    board_->setMaximumWidth(height() * size.columns / size.rows);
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
