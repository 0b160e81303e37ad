#include "ui/puzzle/steering.h"

#include "services/wording/puzzle.h"
#include "ui/common/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace triada::puzzle {
namespace {

constexpr QKeyCombination redoKeys = Qt::CTRL | Qt::Key_Y;
constexpr QKeyCombination restartKeys = Qt::CTRL | Qt::Key_R;

} // namespace

Steering::Steering(Session& session) : session_(session) {
    const Board& start = session.attempt().start();
    goal_->setBoard(Board(start.size(), start.goal()));
    goal_->setFirstNumber(session.setup().firstNumber);
    hint_ = control(makeButton("hint", withKey(tr("Hint"), Qt::Key_H), Icon::Hint, ButtonRole::Primary),
                    [this] { session_.askForHint(); });

    goalField_ = makeField(start.goal() == Goal::Horizontal ? tr("Horizontal goal") : tr("Vertical goal"), goal_);
    top_->addWidget(goalField_, 1);
    top_->addLayout(makePad(), 1);
    column().setContentsMargins(QMargins() + spacing::medium);
    column().setSpacing(spacing::tiny);
    column().addLayout(top_);
    column().addWidget(makeTools());
    connect(&session, &Session::changed, this, &Steering::refresh);
    refresh();
}

QString Steering::rules() {
    return Wording::rules(
        tr("**H** hint · **%1** undo · **%2** redo · **P** pause · **%3** restart · **%4** copy the board")
            .arg(keyName(QKeySequence::Undo), keyName(redoKeys), keyName(restartKeys), keyName(QKeySequence::Copy)));
}

void Steering::holdHintButton(bool inPlaceOfGoal) {
    top_->removeWidget(hint_);
    column().removeWidget(hint_);
    goalField_->setVisible(!inPlaceOfGoal);
    if (inPlaceOfGoal) {
        top_->insertWidget(0, hint_, 1);
    } else {
        column().addWidget(hint_);
    }
}

QLayout* Steering::makePad() {
    const QStringList names = session_.arrows().moveTile
                                  ? QStringList{tr("Slide a tile up"), tr("Slide a tile down"), tr("Slide a tile left"),
                                                tr("Slide a tile right")}
                                  : QStringList{tr("Move the blank up"), tr("Move the blank down"),
                                                tr("Move the blank left"), tr("Move the blank right")};
    auto* pad = new QGridLayout;
    pad->setSpacing(spacing::tiny);
    pad->setAlignment(Qt::AlignCenter);
    const auto addArrow = [&](const char* name, Direction key, int row, int column) {
        arrows_[indexOf(key)] = control(makeIconButton(name, names[indexOf(key)], arrowIcon(key), ButtonRole::Normal),
                                        [this, key] { steer(key); });
        pad->addWidget(arrows_[indexOf(key)], row, column);
    };
    addArrow("up", Direction::Up, 0, 1);
    addArrow("left", Direction::Left, 1, 0);
    addArrow("down", Direction::Down, 1, 1);
    addArrow("right", Direction::Right, 1, 2);
    return pad;
}

QWidget* Steering::makeTools() {
    undo_ = control(makeIconButton("undo", withKey(tr("Undo"), QKeySequence::Undo), Icon::Undo),
                    [this] { session_.undo(); });
    redo_ = control(makeIconButton("redo", withKey(tr("Redo"), redoKeys), Icon::Redo), [this] { session_.redo(); });
    pause_ = control(makeIconButton("pause", withKey(tr("Pause"), Qt::Key_P), Icon::Pause),
                     [this] { session_.setPaused(!session_.paused()); });
    pause_->setCheckable(true);
    restart_ = control(makeIconButton("restart", withKey(tr("Restart"), restartKeys), Icon::Restart),
                       [this] { emit restartRequested(); });
    copy_ = control(makeIconButton("copy", withKey(tr("Copy the board"), QKeySequence::Copy), Icon::Copy),
                    [this] { copyBoard(); });
    return makeBox(makeRow({undo_, redo_, pause_, restart_, copy_}));
}

// The arrow keys keep moving the blank whichever control was used last.
QPushButton* Steering::control(QPushButton* button, const std::function<void()>& action) {
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

bool Steering::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && obeyKey(*static_cast<QKeyEvent*>(event));
}

bool Steering::obeyKey(const QKeyEvent& event) {
    const QKeyCombination key(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key()));
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    for (const Direction direction : directions) {
        if (key == QKeyCombination(arrows[indexOf(direction)])) {
            steer(direction);
            return true;
        }
    }
    const std::array<std::pair<bool, QPushButton*>, 6> shortcuts{{
        {event.matches(QKeySequence::Undo), undo_},
        {event.matches(QKeySequence::Redo) || key == redoKeys, redo_},
        {event.matches(QKeySequence::Copy), copy_},
        {key == restartKeys, restart_},
        {key == QKeyCombination(Qt::Key_P) && !event.isAutoRepeat(), pause_},
        {key == QKeyCombination(Qt::Key_H), hint_},
    }};
    for (const auto& [pressed, button] : shortcuts) {
        if (pressed) {
            button->click();
            return true;
        }
    }
    return false;
}

void Steering::resizeEvent(QResizeEvent* /*event*/) {
    goal_->setMinimumHeight(width() / 3);
    for (QPushButton* arrow : arrows_) {
        arrow->setIconSize(QSize(width(), width()) / 14);
    }
}

void Steering::steer(Direction key) {
    session_.slide({session_.arrows().moveFor(key)});
}

void Steering::copyBoard() {
    QApplication::clipboard()->setText(QString::fromStdString(toText(session_.attempt().board())));
    emit confirmed(tr("The board is on the clipboard."));
}

void Steering::refresh() {
    const Attempt& attempt = session_.attempt();
    const bool paused = session_.paused();
    undo_->setEnabled(attempt.canUndo() && !paused);
    redo_->setEnabled(attempt.canRedo() && !paused);
    restart_->setEnabled(attempt.moves() > 0);
    hint_->setEnabled(!paused);
    pause_->setChecked(paused);
    const auto hint = paused ? std::nullopt : session_.hint();
    for (const Direction key : directions) {
        const bool hinted = hint && hint->key() == key;
        setButtonRole(*arrows_[indexOf(key)], hinted ? ButtonRole::Primary : ButtonRole::Normal);
        arrows_[indexOf(key)]->setAccessibleDescription(hinted ? tr("Hint") : QString());
    }
}

QString Steering::prompt() const {
    if (session_.paused()) {
        return tr("Paused. Press P or click the board to go on.");
    }
    const auto hint = session_.hint();
    if (!hint) {
        return {};
    }
    const Board& board = session_.attempt().board();
    const Tile tile = board.at(hint->cellOn(board));
    return tr("Press the %1, or click tile %2.").arg(Wording::arrowKey(hint->key()), goal_->labelOf(tile));
}

} // namespace triada::puzzle
