#include "ui/puzzle/board_page.h"

#include "ui/common/notice.h"
#include "ui/common/scrolling_column.h"
#include "ui/puzzle/lesson_page.h"
#include "ui/puzzle/options.h"
#include "ui/puzzle/play_page.h"

#include <QKeyEvent>

#include <algorithm>

namespace triada::puzzle {
namespace {

constexpr int narrowestPanel = 316;
constexpr int widestPanel = 480;
// With fewer moves made there is too little to lose to be asked about it.
constexpr int movesWorthAsking = 20;

} // namespace

Page* makeBoardPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game) {
    if (game.setup.lesson) {
        return new LessonPage(context, equipment, game);
    }
    return new PlayPage(context, equipment, game);
}

BoardPage::BoardPage(const Context& context, SharedEquipment equipment, std::unique_ptr<Session> session)
    : Page(context, {}),
      equipment_(std::move(equipment)),
      session_(std::move(session)),
      board_(new BoardView(options::moveOnHover.isOn(context.preferences))),
      steering_(new Steering(*session_)),
      panels_(makeColumn({nullptr, nullptr}, 0)),
      side_(new ScrollingColumn(panels_, widestPanel)) {
    setHelpTopic(HelpTopic::Puzzle);
    setRules(Steering::rules());
    addHeaderTool(makeMuteButton(context.preferences));
    context.sounds.prepare();
    auto* notice = new Notice("pictureProblem");
    body().addWidget(notice);
    // The margins get only what the board cannot use.
    body().addLayout(makeRow({nullptr, {board_, 1000}, side_, nullptr}, spacing::medium + spacing::tiny), 1);
    setFirstFocus(board_);
    board_->setFirstNumber(session_->setup().firstNumber);
    board_->setAnimated(!context.preferences.reducedMotion() && !options::noAnimation.isOn(context.preferences));

    connect(board_, &BoardView::slideRequested, session_.get(), &Session::slide);
    connect(board_, &BoardView::resumeRequested, this, [this] { session_->setPaused(false); });
    connect(steering_, &Steering::restartRequested, this, &BoardPage::askToRestart);
    connect(&equipment_->picture, &Picture::changed, this, &BoardPage::showPicture);
    connect(&equipment_->picture, &Picture::failed, notice,
            [notice](const QString& message) { notice->say(Notice::Kind::Warning, message); });
    equipment_->picture.load(session_->setup().picturePath);
    showPicture();
}

// The panels use the session, which would otherwise go first.
BoardPage::~BoardPage() {
    delete side_;
}

// A lesson names its tiles by number, so there a picture always has them.
void BoardPage::showPicture() {
    const Picture& picture = equipment_->picture;
    const Setup& setup = session_->setup();
    const QImage image = picture.path() == setup.picturePath ? picture.image() : QImage();
    board_->setPicture(image, setup.lesson || options::numbersOnPicture.isOn(context().preferences));
    steering_->goal().setPicture(image, false);
}

void BoardPage::showBoard() {
    const auto mode = session_->paused() ? BoardView::Mode::Paused : BoardView::Mode::Playing;
    board_->present(session_->attempt().board(), mode, session_->hint());
}

void BoardPage::showPanel(QWidget* panel) {
    if (panel_ != nullptr) {
        panel_->hide();
    }
    panel_ = panel;
    panels_->insertWidget(1, panel);
    panel->show();
}

void BoardPage::celebrate() {
    board_->cheer();
    context().sounds.play(Sound::Win);
}

void BoardPage::askToRestart() {
    confirm(tr("Start this puzzle again?"), tr("Restart"), [this] { restart(); });
}

void BoardPage::confirm(const QString& question, const QString& answer, const std::function<void()>& action) {
    if (const int moves = session_->attempt().moves(); moves >= movesWorthAsking) {
        const QString text = tr("You have made %n move(s). This cannot be undone.", nullptr, moves);
        context().navigator.ask({question, text, {{"confirm", answer, ButtonRole::Danger, action}}});
    } else {
        action();
    }
}

void BoardPage::restart() {
    Setup setup = session_->setup();
    setup.origin = Origin::Practice;
    replaceWith({setup, Attempt(session_->attempt().start())});
}

void BoardPage::dealAnother(bool lesson) {
    const Board& last = session_->attempt().start();
    Setup setup = session_->setup();
    setup.origin = difficultyOf(setup.origin) ? setup.origin : Origin::Random;
    setup.lesson = lesson;
    Random random(context().seeds.next());
    replaceWith({setup, Attempt(deal(last.size(), last.goal(), *difficultyOf(setup.origin), random))});
}

void BoardPage::replaceWith(const SavedGame& game) {
    session_->close();
    context().navigator.replace(makeBoardPage(context(), equipment_, game));
}

void BoardPage::goBack() {
    session_->close();
    Page::goBack();
}

bool BoardPage::mayClose() {
    session_->close();
    return true;
}

void BoardPage::setCovered(bool covered) {
    covered_ = covered;
    setInSight(!covered_ && !hidden_);
}

void BoardPage::showEvent(QShowEvent* /*event*/) {
    hidden_ = false;
    setInSight(!covered_ && !hidden_);
}

// A minimised window gets this too, though its widgets still count as visible.
void BoardPage::hideEvent(QHideEvent* /*event*/) {
    hidden_ = true;
    setInSight(!covered_ && !hidden_);
}

void BoardPage::setInSight(bool inSight) {
    session_->setInSight(inSight);
}

void BoardPage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(!session_->attempt().over() && steering_->obeyKey(*event));
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    side_->setFixedWidth(std::clamp(width() * 3 / 10, narrowestPanel, widestPanel));
    const Size size = session_->attempt().start().size();
    board_->setMaximumWidth(height() * size.columns / size.rows);
}

} // namespace triada::puzzle
