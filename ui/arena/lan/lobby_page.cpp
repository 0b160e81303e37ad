#include "ui/arena/lan/lobby_page.h"

#include "core/arena/notation.h"
#include "services/wording/arena.h"
#include "ui/arena/lan/lan_wording.h"
#include "ui/arena/setup/lineup.h"
#include "ui/arena/text/rules_text.h"
#include "ui/common/accessibility.h"
#include "ui/common/scrolling_column.h"
#include "ui/lan/hosting.h"

#include <QGridLayout>
#include <QKeyEvent>

#include <algorithm>

namespace triada::arena {
namespace {

constexpr int widestLobby = 1180;

} // namespace

LobbyPage::LobbyPage(const Context& context, std::shared_ptr<Party> party)
    : Page(context, tr("Lobby")),
      party_(std::move(party)),
      view_(party_->session->view()),
      options_(new OptionsCard(*party_, context.preferences)),
      editor_(new SeatEditor(*party_->session, context.preferences)) {
    setRules(RulesText::markdown());
    setHelpTopic(HelpTopic::Network);
    context.sounds.prepare();
    if (!view_.seats.empty()) {
        setTitle(tr("%1's arena").arg(LanWording::nameOf(view_.seats.front())));
    }
    status_->setObjectName("lobbyStatus");
    status_->setAlignment(Qt::AlignCenter);
    table_ = makeBox(makeColumn({{makeRow({{makeSeats(), 5}, {makeSide(), 2}}), 7}, {editor_, 2}}));
    table_->setMaximumHeight(700);
    // The table grows to its limit before the margins do.
    QVBoxLayout* content = makeColumn({nullptr, contact_, {table_, 100}, status_});
    content->addStretch();
    body().addWidget(new ScrollingColumn(content, widestLobby), 1);
    if (party_->hosts()) {
        body().addLayout(makeRow({makeHostBar()}));
    }

    connect(party_->session.get(), &lan::Session::changed, this, &LobbyPage::follow);
    connect(editor_, &SeatEditor::picked, this, &LobbyPage::selectNextToPick);
    showView();
    setFirstFocus(start_ != nullptr && start_->isEnabled() ? static_cast<QWidget*>(start_) : this);
}

QWidget* LobbyPage::makeSeats() {
    constexpr int rows = maxPlayers / 2;
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int index = 0; index < maxPlayers; ++index) {
        auto* seat = new HeroButton(QString("seat%1").arg(index));
        connect(seat, &QPushButton::clicked, this, [this, index] {
            selected_ = view_.seats[index].id;
            showView();
        });
        grid->addWidget(seat, index % rows, index / rows);
        seats_.push_back(seat);
    }
    return makeBox(grid);
}

QWidget* LobbyPage::makeSide() {
    QVBoxLayout* column = makeColumn({});
    column->setContentsMargins(0, 3, 0, 3); // As the seats have, for their focus rings.
    if (const auto port = party_->session->port()) {
        column->addWidget(new AddressPlate(context().navigator, party_->addresses, *port, TextRole::Heading));
    }
    if (!party_->code.isEmpty()) {
        column->addWidget(makeCentredLabel(tr("Join code: %1").arg(party_->code), TextRole::Strong));
    }
    column->addWidget(options_, 1);
    QWidget* side = makeBox(column);
    side->setMinimumWidth(272);
    return side;
}

QWidget* LobbyPage::makeHostBar() {
    QPushButton* bot = makeButton("addBot", tr("Add a bot"), Icon::Robot);
    newcomer_ = new QLineEdit;
    newcomer_->setObjectName("newcomer");
    newcomer_->setMaxLength(maxNameLength);
    newcomer_->setPlaceholderText(tr("Someone else at this computer"));
    newcomer_->setAccessibleName(newcomer_->placeholderText());
    newcomer_->setMinimumWidth(newcomer_->fontMetrics().horizontalAdvance(newcomer_->placeholderText()) +
                               spacing::huge);
    QPushButton* person = makeIconButton("addPerson", tr("Give this person a seat"), Icon::Plus, ButtonRole::Normal);
    adders_ = makeBox(makeRow({bot, newcomer_, person}));
    start_ = makeButton("start", tr("Start"), Icon::Play, ButtonRole::Primary);
    start_->setMinimumWidth(150);
    connect(bot, &QPushButton::clicked, this, &LobbyPage::addBot);
    connect(person, &QPushButton::clicked, this, &LobbyPage::addPerson);
    connect(newcomer_, &QLineEdit::returnPressed, this, &LobbyPage::addPerson);
    connect(start_, &QPushButton::clicked, this, [this] { party_->session->request(lan::Start{}); });
    QWidget* bar = makeBox(makeRow({adders_, nullptr, start_}));
    bar->setMaximumWidth(widestLobby);
    return bar;
}

void LobbyPage::follow() {
    const lan::View before = std::exchange(view_, party_->session->view());
    if (view_.started) {
        party_->session->disconnect(this);
        context().navigator.replace(makePartyPage(context(), party_));
        return;
    }
    greet(before);
    showView();
}

void LobbyPage::greet(const lan::View& before) {
    for (const lan::Seat& seat : view_.seats) {
        if (seat.remote && std::ranges::find(before.seats, seat.id, &lan::Seat::id) == before.seats.end()) {
            context().sounds.play(Sound::Join);
            announce(*this, tr("%1 has joined.").arg(LanWording::nameOf(seat)));
        }
    }
}

// The seat that was clicked, or else the first of this computer's own.
std::optional<int> LobbyPage::selectedIndex() const {
    auto seat = std::ranges::find(view_.seats, selected_, &lan::Seat::id);
    if (seat == view_.seats.end()) {
        seat = std::ranges::find_if(view_.seats, isPersonHere);
    }
    return seat == view_.seats.end() ? std::nullopt : std::optional(static_cast<int>(seat - view_.seats.begin()));
}

void LobbyPage::showView() {
    const auto selected = selectedIndex();
    for (int index = 0; index < maxPlayers; ++index) {
        const bool taken = index < std::ssize(view_.seats);
        seats_[index]->setLook(taken ? lookOf(index) : HeroButton::Look{.title = tr("Free seat")});
        seats_[index]->setEnabled(taken && party_->hosts());
        seats_[index]->setChecked(index == selected);
    }
    if (selected) {
        editor_->showSeat(view_, *selected);
    }
    editor_->setVisible(selected && !isCutOff(view_));
    options_->showOptions(view_.options);
    table_->setEnabled(view_.contact == lan::Contact::Connected);
    contact_->say(isCutOff(view_) ? Notice::Kind::Error : Notice::Kind::Warning, LanWording::of(view_.contact));
    status_->setText(isCutOff(view_) ? QString() : (status() + ' ' + LanWording::watchers(view_)).trimmed());
    if (party_->hosts()) {
        adders_->setEnabled(std::ssize(view_.seats) < maxPlayers);
        start_->setEnabled(view_.ready());
    }
}

HeroButton::Look LobbyPage::lookOf(int index) const {
    const lan::Seat& seat = view_.seats[index];
    const auto heroClass = isSecretHere(seat, view_) ? std::nullopt : seat.heroClass;
    QString choice = seat.picked ? tr("Hidden class") : tr("Choosing…");
    if (heroClass) {
        choice = Wording::of(*heroClass);
    }
    QString who = seat.remote ? tr("Guest") : tr("At the host");
    if (index == 0 && !seat.yours) {
        who = tr("Host");
    } else if (seat.bot) {
        who = Wording::of(*seat.bot);
    } else if (seat.yours) {
        who = index == 0 || seat.remote ? tr("You") : tr("At this computer");
    }
    const Icon ready = seat.hidden ? Icon::Lock : Icon::Check;
    return {index, heroClass, LanWording::nameOf(seat), choice + " · " + who, seat.picked ? ready : Icon::None};
}

QString LobbyPage::status() const {
    QStringList choosing;
    for (const lan::Seat& seat : view_.seats) {
        if (!seat.picked) {
            choosing << LanWording::nameOf(seat);
        }
    }
    if (!selectedIndex()) {
        return tr("Every seat is taken. You will watch, unless one comes free.");
    }
    if (party_->hosts() && std::ranges::none_of(view_.seats, &lan::Seat::remote)) {
        return tr(
            "On the other computers, choose “Join a game” in the arena. If yours is not listed, type its address.");
    }
    if (!choosing.isEmpty()) {
        return tr("Still to choose a class: %1.").arg(LanWording::listOf(choosing));
    }
    return party_->hosts() ? tr("Everyone is ready.") : tr("Waiting for the host to start.");
}

// People who share the host's computer choose one after another.
void LobbyPage::selectNextToPick() {
    const auto next =
        std::ranges::find_if(view_.seats, [](const lan::Seat& seat) { return seat.yours && !seat.picked; });
    if (next != view_.seats.end()) {
        selected_ = next->id;
        showView();
    } else if (start_ != nullptr && start_->isEnabled()) {
        start_->setFocus();
    }
}

void LobbyPage::addBot() {
    const auto isTaken = [this](int number) {
        return std::ranges::count(view_.seats, Wording::botName(number).toStdString(), &lan::Seat::name) > 0;
    };
    int number = 0;
    while (number < maxPlayers - 1 && isTaken(number)) {
        ++number;
    }
    const Player bot = Lineup::standIn(static_cast<int>(view_.seats.size()));
    party_->session->request(lan::AddSeat{Wording::botName(number).toStdString(), bot.bot, bot.heroClass});
    selected_ = view_.seats.back().id;
    selectNextToPick();
    showView();
}

void LobbyPage::addPerson() {
    const std::string name = cleanName(newcomer_->text());
    if (name.empty()) {
        newcomer_->setFocus();
        return;
    }
    newcomer_->clear();
    setFocus(); // So that a letter picks a class.
    party_->session->request(lan::AddSeat{.name = name});
    selectNextToPick();
}

void LobbyPage::keyPressEvent(QKeyEvent* event) {
    if (const auto heroClass = parseHeroClass(event->text().toStdString()); heroClass && !event->isAutoRepeat()) {
        editor_->pick(*heroClass);
    } else {
        Page::keyPressEvent(event);
    }
}

void LobbyPage::goBack() {
    if (party_->hosts() && std::ranges::any_of(view_.seats, &lan::Seat::remote)) {
        context().navigator.ask({tr("Close the game?"),
                                 tr("Those who have joined will have to leave too."),
                                 {{"confirmLeave", tr("Close the game"), ButtonRole::Danger, [this] { leave(); }}}});
    } else {
        leave();
    }
}

void LobbyPage::leave() {
    party_->session->disconnect(this); // The page lingers until the event loop deletes it.
    Page::goBack();
}

} // namespace triada::arena
