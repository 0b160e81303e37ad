#include "ui/arena/play/turn_controls.h"

#include "services/wording/arena.h"
#include "ui/arena/board/description.h"
#include "ui/common/keys.h"

#include <QKeyEvent>
#include <QShortcut>

namespace triada::arena {
namespace {

constexpr auto dangerKey = "arena/danger";

} // namespace

QPushButton* asTool(QPushButton* button, const QKeySequence& shortcut) {
    button->setFocusPolicy(Qt::TabFocus);
    // The button's own shortcut would wait a tenth of a second before clicking.
    QObject::connect(new QShortcut(shortcut, button), &QShortcut::activated, button, &QPushButton::click);
    return button;
}

TurnControls::TurnControls(Session& session, MatchDisplay& display, Preferences& preferences)
    : session_(session), display_(display) {
    takeBack_->setToolTip(tr("Go back to where this turn began (%1 or right click)").arg(keyName(Qt::Key_Backspace)));
    connect(takeBack_, &QPushButton::clicked, this, &TurnControls::takeBack);
    connect(endTurn_, &QPushButton::clicked, this, [this] { session_.play(draft_.withoutAttack(session_.match())); });
    // A button that is about to be disabled would pass the keyboard on to any other.
    for (QPushButton* button : {takeBack_, endTurn_}) {
        connect(button, &QPushButton::released, &display.board(), qOverload<>(&QWidget::setFocus));
    }
    advice_->setObjectName("advice");
    advice_->setAlignment(Qt::AlignTop);
    advice_->setMinimumHeight(3 * advice_->fontMetrics().lineSpacing()); // So that the panel does not jump.
    setLayout(makeColumn({advice_, buttons_}, spacing::tiny));
    display.controls().addWidget(this);

    danger_->setToolTip(tr("Mark the cells that enemies can strike next turn (D)"));
    danger_->setCheckable(true);
    connect(danger_, &QPushButton::toggled, this, [this, &preferences](bool shown) {
        preferences.remember(dangerKey, shown);
        refresh();
    });
    danger_->setChecked(preferences.recall(dangerKey).toBool());
    followBoard();
    connect(&session, &Session::played, this, &TurnControls::onPlayed);
    connect(&session, &Session::hinted, this, &TurnControls::onHinted);
    connect(&session, &Session::jumped, this, &TurnControls::startTurn);
    setWaitingText({});
}

void TurnControls::followBoard() {
    BoardView& board = display_.board();
    board.setFocusPolicy(Qt::StrongFocus);
    board.setMouseTracking(true);
    board.setAccessibleDescription(
        tr("Arrow keys choose a cell, %1 moves there, and a number key attacks.").arg(keyName(Qt::Key_Enter)));
    connect(&board, &BoardView::cellPicked, this, &TurnControls::pickCell);
    connect(&board, &BoardView::takeBackRequested, this, &TurnControls::takeBack);
    connect(&board, &BoardView::pointerMoved, this, &TurnControls::refresh);
    connect(&display_.roster(), &Roster::heroPicked, this, &TurnControls::pickTarget);
}

QPushButton* TurnControls::makeUndoButton(LocalSession& session) {
    QPushButton* undo = makeIconButton("undo", withKey(tr("Undo your last turn"), QKeySequence::Undo), Icon::Undo);
    connect(undo, &QPushButton::clicked, this, [this, &session] {
        display_.board().stopAnimation();
        session.undo();
        announce(display_, tr("Your last turn is undone."));
    });
    return asTool(undo, QKeySequence::Undo);
}

void TurnControls::setWaitingText(const QString& text) {
    waiting_ = text.isEmpty() ? tr("The computer is playing…") : text;
    refresh();
}

bool TurnControls::takeKey(const QKeyEvent& event) {
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9 && !event.isAutoRepeat()) {
        pickTarget(event.key() - Qt::Key_0);
        return true;
    }
    if (event.key() == Qt::Key_Escape && canTakeBack()) {
        takeBack();
        return true;
    }
    return false;
}

void TurnControls::pickCell(Cell cell) {
    if (session_.awaitsPerson()) {
        // A hint only shows its move. Picking that cell takes the advice, and must not forgo the attack.
        TurnDraft draft = !hint_.isEmpty() && cell == draft_.moved() ? TurnDraft() : draft_;
        const auto turn = draft.pickCell(session_.match(), cell);
        adopt(draft, turn);
    }
}

void TurnControls::pickTarget(PlayerId target) {
    if (session_.awaitsPerson()) {
        TurnDraft draft = draft_;
        const auto turn = draft.pickTarget(session_.match(), target, display_.board().pointed());
        adopt(draft, turn);
    }
}

void TurnControls::takeBack() {
    if (canTakeBack()) {
        adopt({}, std::nullopt);
    }
}

void TurnControls::onPlayed(const Events& events) {
    const QString next = Description::ofHero(session_.record(), session_.match().current());
    display_.perform(events, session_.awaitsPerson() ? tr("Your turn: %1").arg(next) : QString());
    startTurn();
}

void TurnControls::onHinted(const Turn& turn) {
    const Cell cell = session_.match().current().cell + turn.step;
    display_.board().pointAt(cell);
    adopt(TurnDraft(cell), std::nullopt,
          turn.target ? tr("Hint: stand at %1 and attack %2.")
                            .arg(Wording::of(cell), Wording::heroOf(session_.record(), *turn.target))
                      : tr("Hint: stand at %1 and end the turn.").arg(Wording::of(cell)));
}

void TurnControls::startTurn() {
    draft_ = {};
    hint_.clear();
    if (session_.awaitsPerson()) {
        display_.board().pointAt(session_.match().current().cell);
    }
    refresh();
}

void TurnControls::adopt(const TurnDraft& draft, std::optional<Turn> turn, const QString& hint) {
    if (turn) {
        session_.play(*turn);
        return;
    }
    const Cell home = session_.match().current().cell;
    display_.glide(draft_.moved().value_or(home), draft.moved().value_or(home));
    draft_ = draft;
    hint_ = hint;
    refresh();
    announce(display_, advice_->text());
}

void TurnControls::refresh() {
    display_.present(scene(), session_.record().turnCount());

    const Match& match = session_.match();
    const bool personsTurn = session_.awaitsPerson();
    // Ending the turn must not look like the next step while there is someone to strike.
    const bool forgoesStrike =
        personsTurn && !strikesFrom(match, draft_.moved().value_or(match.current().cell)).empty();
    endTurn_->setEnabled(personsTurn);
    endTurn_->setText(forgoesStrike ? tr("Do not attack") : tr("End turn"));
    setButtonRole(*endTurn_, forgoesStrike ? ButtonRole::Normal : ButtonRole::Primary);
    takeBack_->setEnabled(canTakeBack());
    const auto [text, hue] = personsTurn ? advice() : Advice{waiting_};
    advice_->setText(text);
    advice_->setHue(hue);
}

Scene TurnControls::scene() const {
    const Match& match = session_.match();
    Scene scene{match};
    scene.moved = draft_.moved(); // Also while the turn is on its way to a host.
    if (!session_.awaitsPerson()) {
        return scene;
    }
    const Cell pointed = display_.board().pointed();
    scene.preview = draft_.origin(match, pointed);
    scene.marks.reach = match.destinations(match.current());
    scene.marks.danger = danger_->isChecked() ? danger(match) : CellSet();
    // Pointing at an enemy narrows the stars down to the cells that strike it.
    const PlayerId singledOut = match.occupant(pointed).value_or(match.current().id);
    for (const Fighter& other : match.fighters()) {
        if (isEnemy(other, match.current()) && (singledOut == other.id || singledOut == match.current().id)) {
            const CellSet spots = firingSpots(match, match.current(), other) & scene.marks.reach;
            scene.marks.firingSpots = scene.marks.firingSpots | spots;
        }
    }
    return scene;
}

TurnControls::Advice TurnControls::advice() const {
    const Match& match = session_.match();
    if (const auto refusal = draft_.refusal()) {
        return {Wording::of(*refusal, match.rules()), Hue::Red};
    }
    if (const auto target = draft_.doubtful()) {
        return {warningAbout(*target), Hue::Red};
    }
    if (!hint_.isEmpty()) {
        return {hint_, Hue::Violet};
    }
    if (const auto cell = draft_.moved()) {
        return adviceAfterMoving(*cell);
    }
    return {tr("Pick a lit cell to move to. From a cell with a star you can strike an enemy."), std::nullopt};
}

QString TurnControls::warningAbout(PlayerId target) const {
    const Match& match = session_.match();
    for (const Cell cell : match.destinations(match.current())) {
        if (match.canStrike(cell, target)) {
            return tr("You cannot strike player %1 from here. Move to a star first, or insist and spend the turn.")
                .arg(target);
        }
    }
    return tr("You cannot strike player %1 this turn. Pick it again to try anyway and spend the turn.").arg(target);
}

TurnControls::Advice TurnControls::adviceAfterMoving(Cell cell) const {
    const Match& match = session_.match();
    const QString strikes = Description::ofStrikes(match, cell);
    const QString next = strikes.isEmpty() ? tr("Nobody is in reach. Pick your cell again to end the turn.")
                                           : strikes + ' ' + tr("Click a target or press its number.");
    if (!match.shelter().contains(cell)) {
        return {tr("You are in the storm!") + ' ' + next, Hue::Red};
    }
    return {next, std::nullopt};
}

} // namespace triada::arena
