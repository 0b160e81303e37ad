#include "ui/puzzle/lesson_page.h"

#include "services/wording/puzzle.h"
#include "ui/puzzle/figure.h"

#include <algorithm>
#include <utility>

namespace triada::puzzle {

LessonPage::LessonPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game)
    : BoardPage(context, equipment, std::make_unique<LessonSession>(context, game)),
      session_(static_cast<LessonSession&>(session())),
      card_(new LessonCard(game.setup.firstNumber, session_.arrows())),
      shown_(session_.lesson().task()) {
    setTitle(tr("Learning the %1 puzzle").arg(Wording::size(game.attempt.start().size())));
    // In a space of its own, so that a message never shifts the controls under the pointer.
    QWidget* messages = makeBox(makeColumn({notice_, nullptr}, 0));
    messages->setMinimumHeight(4 * fontMetrics().height());
    steering()->holdHintButton(false);
    showPanel(makeBox(makeColumn({card_, steering(), messages})));
    connect(&session_, &Session::changed, this, &LessonPage::refresh);
    connect(steering(), &Steering::confirmed, this,
            [this](const QString& text) { notice_->say(Notice::Kind::Success, text); });
    refresh();
}

void LessonPage::refresh() {
    const Task& task = session_.lesson().task();
    const Task before = std::exchange(shown_, task);
    boardView().showTask(task);
    showBoard();
    if (task.kind == Task::Kind::Done) {
        showSummary();
        return;
    }
    card_->present(session_.lesson());
    boardView().setAccessibleDescription(card_->spoken());
    const QString praise = praiseSince(before);
    advise(praise);
    if (!praise.isEmpty()) {
        context().sounds.play(Sound::Right);
    }
    if (task != before) {
        announce(*this, (praise + ' ' + card_->spoken()).trimmed());
    }
}

void LessonPage::advise(const QString& praise) {
    const auto hint = session_.hint();
    if (session_.paused()) {
        notice_->say(Notice::Kind::Info, steering()->prompt());
    } else if (hint) {
        notice_->say(Notice::Kind::Info, reasonForHint(*hint) + ' ' + steering()->prompt());
    } else if (const auto tile = session_.lesson().slipped()) {
        notice_->say(Notice::Kind::Warning,
                     tr("Tile %1 had to stay where it was. Go back the way you came.").arg(boardView().labelOf(*tile)));
    } else {
        notice_->say(Notice::Kind::Success, praise);
    }
}

QString LessonPage::praiseSince(const Task& before) const {
    const Task& now = session_.lesson().task();
    if (now.finished.count() <= before.finished.count()) {
        return {};
    }
    if (before.inLastRows) {
        return tr("That column is finished. Leave it as it is.");
    }
    const Size size = session_.attempt().board().size();
    const bool nextRow = size.rowOf(now.group.front().cell) > size.rowOf(before.group.front().cell);
    return nextRow ? tr("That row is finished. Leave it as it is.") : QString();
}

QString LessonPage::reasonForHint(const Hint& hint) const {
    const Lesson& lesson = session_.lesson();
    if (const auto tile = lesson.slipped()) {
        return tr("Put tile %1 back.").arg(boardView().labelOf(*tile));
    }
    if (lesson.task().errand.size() > 1) {
        return tr("Follow the keys.");
    }
    const QString reason = hint.moves.size() > 1 ? tr("Make room for tile %1.") : tr("Now tile %1 can move.");
    return reason.arg(boardView().labelOf(lesson.task().errand.front().tile));
}

void LessonPage::showSummary() {
    const Attempt& attempt = session_.attempt();
    auto* headline = new Label(attempt.hints() == 0 ? tr("Solved with no hints!") : tr("Solved!"), TextRole::Title);
    headline->setObjectName("headline");
    headline->setHue(puzzleHue);
    headline->setAlignment(Qt::AlignCenter);
    auto* moves = new Figure("moves", tr("Moves"));
    moves->setValue(QString::number(attempt.moves()));
    auto* hints = new Figure("hints", tr("Hints"));
    hints->setValue(QString::number(attempt.hints()));
    auto* result = new Card;
    result->setHue(puzzleHue);
    result->column().addWidget(headline);
    result->column().addLayout(makeRow({moves, hints}));

    auto* method = new Card(tr("It works on any board"));
    for (const QString& step : {tr("1. Finish the rows from the top. The last two tiles of each go in together."),
                                tr("2. Finish the last two rows from the left, a column at a time."),
                                tr("3. Turn the last three tiles into place.")}) {
        method->column().addWidget(new Label(step));
    }

    QPushButton* another = makeButton("newLesson", tr("Another lesson"), Icon::Book, ButtonRole::Primary);
    QPushButton* play = makeButton("newPuzzle", tr("Play for a score"), Icon::Play);
    connect(another, &QPushButton::clicked, this, [this] { dealAnother(true); });
    connect(play, &QPushButton::clicked, this, [this] { dealAnother(false); });
    disconnect(&session_, &Session::changed, this, &LessonPage::refresh);
    boardView().present(attempt.board(), BoardView::Mode::Watching);
    boardView().setAccessibleDescription({});
    showPanel(makeBox(makeColumn({result, method, another, play})));
    another->setFocus();
    announce(*this, headline->text());
    celebrate();
}

// The goal and the diagram give way in a low window, so that the advice still shows.
void LessonPage::resizeEvent(QResizeEvent* event) {
    BoardPage::resizeEvent(event);
    constexpr int lowestWithGoal = 600;
    const bool low = height() < lowestWithGoal;
    steering()->holdHintButton(low);
    const int allButTheDiagram = low ? 420 : 526;
    card_->setDiagramHeight(std::clamp(height() - allButTheDiagram, 60, std::clamp(width() / 10, 90, 140)));
}

} // namespace triada::puzzle
