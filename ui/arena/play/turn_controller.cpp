#include "ui/arena/play/turn_controller.h"

#include "core/arena/tactics.h"
#include "services/wording/arena.h"
#include "ui/arena/board/description.h"
#include "ui/common/keys.h"

namespace triada::arena {

TurnController::TurnController(Session& session, MatchDisplay& display) : session_(session), display_(display) {
    BoardView& board = display.board();
    board.setFocusPolicy(Qt::StrongFocus);
    board.setMouseTracking(true);
    board.setAccessibleDescription(
        tr("Arrow keys choose a cell, %1 moves there, and a number key attacks.").arg(keyName(Qt::Key_Enter)));
    connect(&board, &BoardView::cellPicked, this, &TurnController::pickCell);
    connect(&board, &BoardView::takeBackRequested, this, &TurnController::takeBack);
    connect(&board, &BoardView::pointerMoved, this, &TurnController::refresh);
    connect(&display.roster(), &Roster::heroPicked, this, &TurnController::pickTarget);
    connect(&session, &Session::played, this, &TurnController::onPlayed);
    connect(&session, &Session::hinted, this, &TurnController::onHinted);
    connect(&session, &Session::jumped, this, &TurnController::startTurn);
    refresh();
}

bool TurnController::canStrike() const {
    const Match& match = session_.match();
    return session_.awaitsPerson() && !strikesFrom(match, draft_.moved().value_or(match.current().cell)).empty();
}

void TurnController::pickCell(Cell cell) {
    if (session_.awaitsPerson()) {
        // A hint only shows its move. Picking that cell takes the advice, and must not forgo the attack.
        TurnDraft draft = !hint_.isEmpty() && cell == draft_.moved() ? TurnDraft() : draft_;
        const auto turn = draft.pickCell(session_.match(), cell);
        adopt(draft, turn);
    }
}

void TurnController::pickTarget(PlayerId target) {
    if (session_.awaitsPerson()) {
        TurnDraft draft = draft_;
        const auto turn = draft.pickTarget(session_.match(), target, display_.board().pointed());
        adopt(draft, turn);
    }
}

void TurnController::endTurn() {
    if (session_.awaitsPerson()) {
        session_.play(draft_.withoutAttack(session_.match()));
    }
}

void TurnController::takeBack() {
    if (canTakeBack()) {
        adopt({}, std::nullopt);
    }
}

void TurnController::showDanger(bool shown) {
    showsDanger_ = shown;
    refresh();
}

void TurnController::onPlayed(const Events& events) {
    const QString next = Description::ofHero(session_.record(), session_.match().current());
    display_.perform(events, session_.awaitsPerson() ? tr("Your turn: %1").arg(next) : QString());
    startTurn();
}

void TurnController::onHinted(const Turn& turn) {
    const Cell cell = session_.match().current().cell + turn.step;
    const QString x = QString::number(cell.x);
    const QString y = QString::number(cell.y);
    display_.board().pointAt(cell);
    adopt(TurnDraft(cell), std::nullopt,
          turn.target
              ? tr("Hint: stand at (%1, %2) and attack %3.").arg(x, y, Wording::heroOf(session_.record(), *turn.target))
              : tr("Hint: stand at (%1, %2) and end the turn.").arg(x, y));
}

void TurnController::startTurn() {
    draft_ = {};
    hint_.clear();
    if (session_.awaitsPerson()) {
        display_.board().pointAt(session_.match().current().cell);
    }
    refresh();
}

void TurnController::adopt(const TurnDraft& draft, std::optional<Turn> turn, const QString& hint) {
    if (turn) {
        session_.play(*turn);
        return;
    }
    const Cell home = session_.match().current().cell;
    display_.glide(draft_.moved().value_or(home), draft.moved().value_or(home));
    draft_ = draft;
    hint_ = hint;
    refresh();
    announce(display_, advice().text);
}

void TurnController::refresh() {
    display_.present(scene(), session_.record().turnCount());
    emit changed();
}

Scene TurnController::scene() const {
    const Match& match = session_.match();
    Scene scene{match};
    scene.moved = draft_.moved(); // Also while the turn is on its way to a host.
    if (!session_.awaitsPerson()) {
        return scene;
    }
    const Cell pointed = display_.board().pointed();
    scene.preview = draft_.origin(match, pointed);
    scene.marks.reach = match.destinations(match.current());
    scene.marks.danger = showsDanger_ ? danger(match) : CellSet();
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

TurnController::Advice TurnController::advice() const {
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

QString TurnController::warningAbout(PlayerId target) const {
    const Match& match = session_.match();
    for (const Cell cell : match.destinations(match.current())) {
        if (match.canStrike(cell, target)) {
            return tr("You cannot strike player %1 from here. Move to a star first, or insist and spend the turn.")
                .arg(target);
        }
    }
    return tr("You cannot strike player %1 this turn. Pick it again to try anyway and spend the turn.").arg(target);
}

TurnController::Advice TurnController::adviceAfterMoving(Cell cell) const {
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
