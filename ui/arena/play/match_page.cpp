#include "ui/arena/play/match_page.h"

#include "ui/arena/play/pace.h"

namespace triada::arena {

MatchPage::MatchPage(const Context& context, const SavedMatch& match)
    : PlayPage(context, std::make_unique<KeptSession>(context, match)), local_(static_cast<LocalSession&>(session())) {
    QWidget* watch = makeWatchControls();
    addTools({watch, turns().dangerButton(), hint_, undo_});
    const Setup& setup = record().setup();
    for (QPushButton* tool : {turns().dangerButton(), hint_, &resignButton()}) {
        tool->setVisible(setup.hasPeople());
    }
    watch->setVisible(setup.hasBots());
    undo_->setVisible(setup.hasPeople() && setup.hasBots());

    connect(hint_, &QPushButton::clicked, &local_, &LocalSession::requestHint);
    connect(&resignButton(), &QPushButton::clicked, this,
            [this] { confirmResignation(local_.match().current().id, [this] { local_.resign(); }); });
    connect(&againButton(), &QPushButton::clicked, this, &MatchPage::playAgain);
    connect(&local_, &Session::played, this, &MatchPage::updateControls);
    connect(&local_, &Session::jumped, this, &MatchPage::updateControls);
    updateControls();
    updatePause();
}

QWidget* MatchPage::makeWatchControls() {
    Segmented* speed = Pace::makePicker(context().preferences);
    pause_->setCheckable(true);
    connect(pause_, &QPushButton::toggled, this, &MatchPage::updatePause);
    connect(speed, &Segmented::changed, this, [this, speed] {
        updatePause();
        if (speed->underMouse()) {
            display().board().setFocus();
        }
    });
    return makeBox(makeRow({speed, pause_}, spacing::tiny));
}

void MatchPage::updateControls() {
    const bool over = local_.match().over();
    hint_->setEnabled(local_.awaitsPerson());
    resignButton().setEnabled(local_.awaitsPerson());
    undo_->setEnabled(record().canUndo());
    turns().setVisible(!over && record().setup().hasPeople());
    showEnding(over);
}

void MatchPage::updatePause() {
    pause_->setIcon(icon(pause_->isChecked() ? Icon::Play : Icon::Pause));
    local_.setPaused(covered_ || pause_->isChecked());
    turns().setWaitingText(pause_->isChecked() ? tr("The bots are paused.") : QString());
}

void MatchPage::setCovered(bool covered) {
    covered_ = covered;
    updatePause();
}

void MatchPage::goBack() {
    setCovered(true); // The page lingers until the event loop deletes it, and its bots must not play on.
    Page::goBack();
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
