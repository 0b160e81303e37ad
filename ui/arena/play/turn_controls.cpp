#include "ui/arena/play/turn_controls.h"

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
    : session_(session), controller_(session, display) {
    takeBack_->setToolTip(tr("Go back to where this turn began (%1 or right click)").arg(keyName(Qt::Key_Backspace)));
    connect(takeBack_, &QPushButton::clicked, &controller_, &TurnController::takeBack);
    connect(endTurn_, &QPushButton::clicked, &controller_, &TurnController::endTurn);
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
        controller_.showDanger(shown);
    });
    danger_->setChecked(preferences.recall(dangerKey).toBool());
    connect(&controller_, &TurnController::changed, this, &TurnControls::showState);
    setWaitingText({});
}

void TurnControls::setWaitingText(const QString& text) {
    waiting_ = text.isEmpty() ? tr("The computer is playing…") : text;
    showState();
}

bool TurnControls::takeKey(const QKeyEvent& event) {
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9 && !event.isAutoRepeat()) {
        controller_.pickTarget(event.key() - Qt::Key_0);
        return true;
    }
    if (event.key() == Qt::Key_Escape && controller_.canTakeBack()) {
        controller_.takeBack();
        return true;
    }
    return false;
}

void TurnControls::showState() {
    const bool personsTurn = session_.awaitsPerson();
    // Ending the turn must not look like the next step while there is someone to strike.
    const bool forgoesStrike = controller_.canStrike();
    endTurn_->setEnabled(personsTurn);
    endTurn_->setText(forgoesStrike ? tr("Do not attack") : tr("End turn"));
    setButtonRole(*endTurn_, forgoesStrike ? ButtonRole::Normal : ButtonRole::Primary);
    takeBack_->setEnabled(controller_.canTakeBack());
    const auto [text, hue] = personsTurn ? controller_.advice() : TurnController::Advice{waiting_};
    advice_->setText(text);
    advice_->setHue(hue);
}

} // namespace triada::arena
