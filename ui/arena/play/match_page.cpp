#include "ui/arena/play/match_page.h"

#include "services/wording/arena.h"
#include "ui/arena/play/replay_page.h"
#include "ui/arena/setup/setup_page.h"
#include "ui/arena/text/rules_text.h"

#include <QKeyEvent>
#include <QShortcut>

namespace triada::arena {
namespace {

constexpr auto dangerKey = "arena/danger";

// A click on it leaves the keyboard with the board.
QPushButton* asTool(QPushButton* button, const QKeySequence& shortcut = {}) {
    button->setFocusPolicy(Qt::TabFocus);
    // The button's own shortcut would wait a tenth of a second before clicking.
    QObject::connect(new QShortcut(shortcut, button), &QShortcut::activated, button, &QPushButton::click);
    return button;
}

} // namespace

MatchPage::MatchPage(const Context& context, SavedMatch match)
    : Page(context, tr("Arena")),
      session_(context, std::move(match)),
      display_(new MatchDisplay(context, session_.record())),
      controller_(session_, *display_) {
    setRules(RulesText::markdown());
    body().addWidget(display_, 1);
    addTurnControls();
    addWatchControls();
    addEndingControls();
    addTools();
    setFirstFocus(&display_->board());
    connect(&controller_, &TurnController::changed, this, &MatchPage::updateControls);
    updateControls();
    updatePause();
}

void MatchPage::addTools() {
    hint_ = asTool(makeIconButton("hint", tr("Hint (H)"), Icon::Hint), Qt::Key_H);
    undo_ = asTool(makeIconButton("undo", tr("Undo your last turn (Ctrl+Z)"), Icon::Undo), QKeySequence::Undo);
    resign_ = asTool(makeIconButton("resign", tr("Resign"), Icon::Flag));
    QPushButton* danger = asTool(makeButton("danger", tr("Danger"), Icon::Eye, ButtonRole::Quiet), Qt::Key_D);
    QPushButton* saveButton =
        asTool(makeIconButton("save", tr("Save the match (Ctrl+S)"), Icon::Save), QKeySequence::Save);
    danger->setToolTip(tr("Mark the cells that enemies can strike next turn (D)"));
    danger->setCheckable(true);

    connect(hint_, &QPushButton::clicked, &session_, &Session::requestHint);
    connect(undo_, &QPushButton::clicked, &controller_, &TurnController::undo);
    connect(resign_, &QPushButton::clicked, this, &MatchPage::askToResign);
    connect(saveButton, &QPushButton::clicked, display_, &MatchDisplay::saveAs);
    connect(danger, &QPushButton::toggled, this, [this](bool shown) {
        context().preferences.remember(dangerKey, shown);
        controller_.showDanger(shown);
    });
    danger->setChecked(context().preferences.recall(dangerKey).toBool());

    for (QPushButton* tool : {danger, hint_, undo_, resign_, saveButton, makeMuteButton(context().preferences)}) {
        addHeaderTool(tool);
    }
    const Setup& setup = record().setup();
    for (QPushButton* tool : {danger, hint_, resign_}) {
        tool->setVisible(setup.hasPeople());
    }
    undo_->setVisible(setup.hasPeople() && setup.hasBots());
}

void MatchPage::addTurnControls() {
    takeBack_ = asTool(makeButton("takeBack", tr("Take back")), Qt::Key_Backspace);
    endTurn_ = asTool(makeButton("endTurn", {}));
    takeBack_->setToolTip(tr("Go back to where this turn began (Backspace or right click)"));
    connect(takeBack_, &QPushButton::clicked, &controller_, &TurnController::takeBack);
    connect(endTurn_, &QPushButton::clicked, &controller_, &TurnController::endTurn);
    // A button that is about to be disabled would pass the keyboard on to any other.
    for (QPushButton* button : {takeBack_, endTurn_}) {
        connect(button, &QPushButton::released, &display_->board(), qOverload<>(&QWidget::setFocus));
    }
    advice_->setObjectName("advice");
    advice_->setAlignment(Qt::AlignTop);
    advice_->setMinimumHeight(3 * advice_->fontMetrics().lineSpacing()); // So that the panel does not jump.
    turnControls_ = makeBox(makeColumn({advice_, makeBox(makeRow({takeBack_, endTurn_}))}, spacing::tiny));
    display_->controls().addWidget(turnControls_);
}

void MatchPage::addWatchControls() {
    pause_ = asTool(makeIconButton("pause", tr("Pause the bots (P)"), Icon::Pause), Qt::Key_P);
    pause_->setCheckable(true);
    connect(pause_, &QPushButton::toggled, this, &MatchPage::updatePause);
    connect(display_->speedControl(), &Segmented::changed, this, [this] {
        updatePause();
        if (display_->speedControl()->underMouse()) {
            display_->board().setFocus();
        }
    });
    QWidget* watch = makeBox(makeRow({display_->speedControl(), pause_}, spacing::tiny));
    addHeaderTool(watch);
    watch->setVisible(record().setup().hasBots());
}

void MatchPage::addEndingControls() {
    again_ = makeButton("again", tr("Play again"), Icon::Restart, ButtonRole::Primary);
    QPushButton* replay = makeButton("replay", tr("Replay"));
    QPushButton* newMatch = makeButton("newMatch", tr("New match"));
    connect(again_, &QPushButton::clicked, this, &MatchPage::playAgain);
    connect(replay, &QPushButton::clicked, this,
            [this] { context().navigator.push(new ReplayPage(context(), record())); });
    connect(newMatch, &QPushButton::clicked, this, [this] {
        context().navigator.popToFirst();
        context().navigator.push(new SetupPage(context()));
    });
    endingControls_ = makeBox(makeColumn({again_, makeBox(makeRow({replay, newMatch}))}));
    display_->controls().addWidget(endingControls_);
}

void MatchPage::updateControls() {
    const bool over = session_.match().over();
    const bool personsTurn = session_.awaitsPerson();
    const bool justEnded = over && endingControls_->isHidden();
    for (QPushButton* button : {hint_, resign_, endTurn_}) {
        button->setEnabled(personsTurn);
    }
    // Ending the turn must not look like the next step while there is someone to strike.
    const bool forgoesStrike = controller_.canStrike();
    endTurn_->setText(forgoesStrike ? tr("Do not attack") : tr("End turn"));
    setButtonRole(*endTurn_, forgoesStrike ? ButtonRole::Normal : ButtonRole::Primary);
    takeBack_->setEnabled(controller_.canTakeBack());
    undo_->setEnabled(record().canUndo());
    turnControls_->setVisible(!over && record().setup().hasPeople());
    endingControls_->setVisible(over);
    if (justEnded) {
        again_->setFocus();
    }
    const QString waiting = pause_->isChecked() ? tr("The bots are paused.") : tr("The computer is playing…");
    const auto [text, hue] = personsTurn ? controller_.advice() : TurnController::Advice{waiting};
    advice_->setText(text);
    advice_->setHue(hue);
}

void MatchPage::updatePause() {
    pause_->setIcon(icon(pause_->isChecked() ? Icon::Play : Icon::Pause));
    session_.setBotDelay(display_->turnInterval());
    session_.setPaused(covered_ || pause_->isChecked());
    updateControls();
}

void MatchPage::setCovered(bool covered) {
    covered_ = covered;
    updatePause();
}

void MatchPage::goBack() {
    setCovered(true); // The page lingers until the event loop deletes it, and its bots must not play on.
    Page::goBack();
}

void MatchPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9 && !event->isAutoRepeat()) {
        controller_.pickTarget(event->key() - Qt::Key_0);
    } else if (event->key() == Qt::Key_Escape && controller_.canTakeBack()) {
        controller_.takeBack();
    } else {
        Page::keyPressEvent(event);
    }
}

void MatchPage::askToResign() {
    const auto resign = [this] { session_.play(Resignation{}); };
    context().navigator.ask({tr("Resign?"),
                             tr("%1 will leave the match.").arg(Wording::nameOf(record().currentPlayer())),
                             {{"confirmResign", tr("Resign"), ButtonRole::Danger, resign}}});
}

void MatchPage::playAgain() {
    std::vector<Player> players = record().setup().players;
    for (Player& player : players) {
        player.start.reset();
    }
    const Setup setup = deal(record().setup().rules, players, context().seeds.next()).value();
    context().navigator.replace(new MatchPage(context(), {Record(setup)}));
}

} // namespace triada::arena
