#include "ui/arena/lan/lan_match_page.h"

#include "services/wording/arena.h"
#include "ui/arena/lan/lan_wording.h"
#include "ui/arena/play/match_page.h"

#include <QApplication>
#include <QMenu>

#include <algorithm>

namespace triada::arena {

LanMatchPage::LanMatchPage(const Context& context, const std::shared_ptr<Party>& party)
    : PlayPage(context, std::make_unique<SharedSession>(context, party)),
      shared_(static_cast<SharedSession&>(session())),
      network_(*party->session),
      clock_(new CountdownRing(context.clock)) {
    const bool watching = shared_.peopleHere().empty();
    if (watching) {
        turns().hideButtons();
    }
    clock_->setFixedSize(38, 38);
    connect(clock_, &CountdownRing::ticked, this, [this, &context] {
        if (shared_.awaitsPerson()) {
            context.sounds.play(Sound::Tick);
        }
    });
    addTools({clock_, turns().dangerButton(), remove_});
    turns().dangerButton()->setVisible(!watching);
    resignButton().setVisible(!watching);
    remove_->setVisible(party->hosts());
    news_->setObjectName("news");
    news_->setHue(Hue::Amber);
    display().controls().insertWidget(1, contact_);
    display().controls().addWidget(news_);
    addCutOffControls();

    connect(&resignButton(), &QPushButton::clicked, this, &LanMatchPage::askToResign);
    connect(&againButton(), &QPushButton::clicked, this, &LanMatchPage::playAgain);
    connect(remove_, &QPushButton::clicked, this, &LanMatchPage::askToRemove);
    connect(&shared_, &SharedSession::changed, this, &LanMatchPage::follow);
    showState();
}

void LanMatchPage::addCutOffControls() {
    QPushButton* save = makeButton("saveMatch", tr("Save the match"), Icon::Save);
    connect(save, &QPushButton::clicked, &display(), &MatchDisplay::saveAs);
    connect(playOn_, &QPushButton::clicked, this, &LanMatchPage::playOn);
    cutOff_ = makeBox(makeColumn({playOn_, save}));
    display().controls().addWidget(cutOff_);
    cutOff_->hide();
}

// The ending stays for as long as a guest likes, unless the next match starts.
void LanMatchPage::follow() {
    if (shared_.isPast() && network_.view().started) {
        moveOnTo(makePartyPage(context(), shared_.party()));
    } else {
        showState();
    }
}

void LanMatchPage::showState() {
    const lan::View& view = shared_.view();
    const bool connected = view.contact == lan::Contact::Connected;
    const bool ended = isDecided(record()) || shared_.isPast();
    const bool canPlayAgain = connected && (shared_.party()->hosts() || shared_.isPast());
    const lan::Seat& current = view.seats[shared_.match().current().id];

    setTitle(heading());
    contact_->say(Notice::Kind::Warning, LanWording::of(view.contact));
    turns().setVisible(connected && !ended);
    turns().setWaitingText(waitingText());
    resignButton().setEnabled(connected && !ended && !shared_.heroesHere().empty());
    remove_->setEnabled(!ended && current.remote && current.presence != lan::Presence::Left);
    againButton().setEnabled(canPlayAgain);
    againButton().setVisible(!isCutOff(view));
    showEnding(ended);
    // Nobody need wait for the calls to the host to be given up.
    playOn_->setText(shared_.hasPeopleStanding() ? tr("Play on against bots") : tr("Watch bots finish it"));
    setButtonRole(*playOn_, isCutOff(view) ? ButtonRole::Primary : ButtonRole::Normal);
    cutOff_->setVisible(!connected && !ended);
    if (!connected) {
        display().letRosterGiveWay();
    }
    news_->setText(connected ? news() : QString());
    news_->setVisible(!news_->text().isEmpty());
    showSeats();
    showClock();
    alertToTurn();
}

void LanMatchPage::showSeats() {
    std::vector<Roster::Badge> badges;
    for (const lan::Seat& seat : shared_.view().seats) {
        Roster::Badge badge{};
        if (seat.resigning || seat.presence == lan::Presence::Left) {
            badge = {Icon::Flag, tr("resigns")};
        } else if (seat.presence == lan::Presence::Away) {
            badge = {Icon::Robot, tr("away, played by a bot")};
        } else if (isPersonHere(seat)) {
            badge = {Icon::Person, tr("at this computer")};
        }
        badges.push_back(badge);
    }
    display().roster().setBadges(std::move(badges));
}

// It counts down a turn, or the time for which this computer will go on calling the host.
void LanMatchPage::showClock() {
    const lan::View view = network_.view();
    const bool runs = view.timeLeft && !isCutOff(view) && !shared_.isPast();
    const Millis left = view.timeLeft.value_or(Millis(0));
    const bool calling = view.contact == lan::Contact::Interrupted;
    clock_->setVisible(runs);
    clock_->count(left, calling ? left : view.options.turnClock.value_or(left), runs);
}

// With ten players, the wait is long enough to look at something else.
void LanMatchPage::alertToTurn() {
    if (shared_.awaitsPerson() && std::exchange(alertedTurn_, record().turnCount()) != record().turnCount()) {
        context().sounds.play(Sound::Join);
        QApplication::alert(window());
        if (focusWidget() == nullptr || !focusWidget()->isVisible()) {
            display().board().setFocus();
        }
    }
}

QString LanMatchPage::heading() const {
    const std::vector<PlayerId>& people = shared_.peopleHere();
    if (shared_.awaitsPerson()) {
        return tr("Your turn, %1!").arg(Wording::nameOf(record().currentPlayer()));
    }
    if (people.size() > 1) {
        return tr("Arena");
    }
    return people.empty() ? tr("Arena · You are watching")
                          : tr("Arena · You are %1").arg(Wording::heroOf(record(), people.front()));
}

QString LanMatchPage::waitingText() const {
    const lan::Seat& current = shared_.view().seats[shared_.match().current().id];
    QString text = tr("Waiting for %1…").arg(LanWording::nameOf(current));
    if (current.bot) {
        text = tr("The computer is playing…");
    } else if (current.presence == lan::Presence::Away) {
        text = tr("A bot is playing for %1…").arg(LanWording::nameOf(current));
    } else if (current.yours) {
        text = tr("Sending your turn…");
    }
    const bool out = shared_.heroesHere().empty() && !shared_.peopleHere().empty();
    return out ? text + '\n' + tr("You are out, and can stay to watch.") : text;
}

QString LanMatchPage::news() const {
    const lan::View& view = shared_.view();
    if (shared_.isPast()) {
        return tr("The host has opened the lobby for another match.");
    }
    if (isDecided(record())) {
        return shared_.party()->hosts() ? QString() : tr("Stay, and you can play again when the host does.");
    }
    QStringList lines{LanWording::timedOut(view), LanWording::away(view), LanWording::watchers(view)};
    lines.removeAll(QString());
    return lines.join('\n');
}

void LanMatchPage::askToResign() {
    const auto confirm = [this](PlayerId hero) {
        confirmResignation(hero, [this, seat = shared_.view().seats[hero].id] { network_.resign(seat); });
    };
    const std::vector<PlayerId> heroes = shared_.heroesHere();
    if (heroes.size() == 1) {
        confirm(heroes.front());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const PlayerId hero : heroes) {
        menu->addAction(asButtonText(Wording::heroOf(record(), hero)), this, [confirm, hero] { confirm(hero); });
    }
    menu->popup(resignButton().mapToGlobal(resignButton().rect().bottomLeft()));
}

void LanMatchPage::askToRemove() {
    const lan::Seat& seat = shared_.view().seats[shared_.match().current().id];
    const auto remove = [this, id = seat.id] { network_.request(lan::RemoveSeat{id}); };
    context().navigator.ask({tr("Remove %1?").arg(LanWording::nameOf(seat)),
                             tr("Their hero resigns, and they leave the game."),
                             {{"confirmRemove", tr("Remove"), ButtonRole::Danger, remove}}});
}

void LanMatchPage::playAgain() {
    if (shared_.party()->hosts()) {
        network_.request(lan::Reopen{});
    }
    if (shared_.isPast()) {
        moveOnTo(makePartyPage(context(), shared_.party()));
    }
}

void LanMatchPage::playOn() {
    const auto begin = [this] {
        if (!cutOff_->isHidden()) { // The host may have come back while the question was up.
            moveOnTo(new MatchPage(context(), shared_.handOver()));
        }
    };
    QStringList costs;
    if (!isCutOff(shared_.view())) {
        costs << tr("The host may still come back, and this computer would stop calling it.");
    }
    if (shared_.hasPeopleStanding() && hasUnfinishedMatchOfPeople(context().store)) {
        costs << tr("This match takes the place of the one that you have in progress.");
    }
    if (costs.isEmpty()) {
        begin();
        return;
    }
    context().navigator.ask(
        {tr("Play on against bots?"), costs.join(' '), {{"confirmPlayOn", tr("Play on"), ButtonRole::Primary, begin}}});
}

void LanMatchPage::moveOnTo(Page* page) {
    shared_.disconnect(this);
    if (isHidden()) {
        context().navigator.pop(); // The replay.
    }
    context().navigator.replace(page);
}

bool LanMatchPage::isNeeded() const {
    const lan::View& view = shared_.view();
    const auto isGuest = [](const lan::Seat& seat) { return seat.remote && seat.presence != lan::Presence::Left; };
    const bool hostsOthers = shared_.party()->hosts() && std::ranges::any_of(view.seats, isGuest);
    const bool inPlay = !isDecided(record()) && !shared_.isPast() && !isCutOff(view);
    return !leaving_ && inPlay && (hostsOthers || !shared_.heroesHere().empty());
}

void LanMatchPage::leave(const std::function<void()>& then) {
    const auto go = [this, then] {
        leaving_ = true;
        shared_.disconnect(this); // The page lingers until the event loop deletes it.
        then();
    };
    if (!isNeeded()) {
        go();
        return;
    }
    const QString cost = shared_.party()->hosts()
                             ? tr("You are the host. The others can only save the match, or play on against bots.")
                             : tr("Your hero will resign.");
    context().navigator.ask({tr("Leave the match?"), cost, {{"confirmLeave", tr("Leave"), ButtonRole::Danger, go}}});
}

void LanMatchPage::goBack() {
    leave([this] { Page::goBack(); });
}

void LanMatchPage::startAnew() {
    leave([this] { PlayPage::startAnew(); });
}

bool LanMatchPage::mayClose() {
    const bool needed = isNeeded();
    if (needed) {
        leave([this] { window()->close(); });
    }
    return !needed;
}

} // namespace triada::arena
