#include "ui/arena/setup/setup_page.h"

#include "services/arena/match_files.h"
#include "services/challenges/challenge_wording.h"
#include "services/wording/arena.h"
#include "ui/arena/challenges/challenge_page.h"
#include "ui/arena/challenges/map_page.h"
#include "ui/arena/lan/ways_in.h"
#include "ui/arena/play/match_page.h"
#include "ui/arena/setup/class_card.h"
#include "ui/arena/setup/frontispiece.h"
#include "ui/arena/setup/opening.h"
#include "ui/arena/setup/pickers.h"
#include "ui/arena/setup/secret_choice_page.h"
#include "ui/arena/text/rules_text.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"

#include <algorithm>
#include <utility>

namespace triada::arena {
namespace {

constexpr int widestForm = 900;

QWidget* makeClassGuide() {
    QHBoxLayout* row = makeRow({}, spacing::medium);
    constexpr std::array<PlayerId, heroClasses.size()> colors{1, 2, 4};
    for (const HeroClass heroClass : heroClasses) {
        row->addWidget(new ClassCard(heroClass, colors[static_cast<int>(heroClass)], 56), 1);
    }
    return makeBox(row);
}

} // namespace

SetupPage::SetupPage(const Context& context)
    : Page(context, Wording::title()), nickname_(context.preferences.nickname()) {
    setRules(RulesText::markdown());
    setHelpTopic(HelpTopic::Arena);
    const Lineup last = Lineup::recall(context.preferences);
    QPushButton* resume = makeButton("resume", tr("Continue"));
    connect(resume, &QPushButton::clicked, this,
            [&context] { Opening::resume(context, context.store.unfinished(Game::Arena).value_or(QByteArray())); });
    unfinished_->addButton(resume);

    auto* form = new Card;
    form->column().addWidget(makeOptions(last));
    form->column().addWidget(makeSeats(last));
    QVBoxLayout* content =
        makeColumn({nullptr, {new Frontispiece, 20}, challengeOffer_, unfinished_, form, makeClassGuide(), nullptr},
                   spacing::medium);
    body().addWidget(new ScrollingColumn(content, widestForm), 1);
    body().addWidget(problem_);
    body().addLayout(makeFooter());
    addChallenges();
    if (context.network != nullptr) {
        addNetworkTools();
    }
    updateForm();
    magnifyOnLargeScreens(*this);
}

QWidget* SetupPage::makeOptions(const Lineup& lineup) {
    count_ = makeNumberBox("playerCount", minPlayers, maxPlayers, static_cast<int>(lineup.players.size()));
    rules_ = makeRulesPicker(lineup.ruleSet);
    secret_ =
        makeCheckBox("secretClasses", tr("Keep the classes hidden until everyone has chosen"), lineup.secretClasses);
    connect(count_, &QSpinBox::valueChanged, this, &SetupPage::updateForm);
    connect(rules_, &Segmented::changed, this, &SetupPage::updateForm);
    connect(secret_, &QCheckBox::toggled, this, &SetupPage::updateForm);

    rulesSummary_->setAlignment(Qt::AlignBottom);
    return makeBox(makeRow(
        {makeField(tr("How many play?"), count_), makeField(tr("Rules"), rules_), {rulesSummary_, 1}}, spacing::large));
}

QWidget* SetupPage::makeSeats(const Lineup& lineup) {
    QVBoxLayout* column = makeColumn({}, spacing::tiny);
    for (int seat = 0; seat < maxPlayers; ++seat) {
        rows_.push_back(
            new PlayerRow(seat, seat < std::ssize(lineup.players) ? lineup.players[seat] : Lineup::standIn(seat)));
        column->addWidget(rows_.back());
    }
    column->addSpacing(spacing::tiny);
    column->addWidget(secret_, 0, Qt::AlignLeft);
    return makeBox(column);
}

QLayout* SetupPage::makeFooter() {
    QPushButton* open = makeButton("openMatch", tr("Open a saved match…"), Icon::Folder, ButtonRole::Quiet);
    QPushButton* watch = makeButton("watchBots", tr("Watch the bots"), Icon::Robot);
    QPushButton* start = makeButton("play", tr("Play"), Icon::Play, ButtonRole::Primary);
    start->setMinimumWidth(150);
    connect(open, &QPushButton::clicked, this, &SetupPage::chooseFile);
    connect(watch, &QPushButton::clicked, this, &SetupPage::watchBots);
    connect(start, &QPushButton::clicked, this, &SetupPage::play);
    setFirstFocus(start);

    QWidget* buttons = makeBox(makeRow({open, nullptr, watch, start}));
    buttons->setMaximumWidth(widestForm);
    return makeRow({buttons});
}

void SetupPage::addChallenges() {
    QPushButton* map = makeButton("challenges", ChallengeWording::title(), Icon::Trophy);
    QPushButton* first = makeButton("firstChallenge", tr("First challenge"), Icon::Trophy);
    connect(map, &QPushButton::clicked, this, [this] { context().navigator.push(new ChallengeMapPage(context())); });
    connect(first, &QPushButton::clicked, this, [this] {
        context().navigator.push(new ChallengeMapPage(context()));
        context().navigator.push(new ChallengePage(context(), 0));
    });
    addHeaderTool(map);
    challengeOffer_->addButton(first);
}

void SetupPage::addNetworkTools() {
    QPushButton* host = makeButton("host", tr("Host a game"), Icon::Network);
    QPushButton* join = makeButton("join", tr("Join a game"), Icon::Search);
    host->setToolTip(tr("Play with others on your network"));
    join->setToolTip(host->toolTip());
    // Both pages start from the first person's name and the rules chosen here.
    connect(host, &QPushButton::clicked, this, [this] {
        lineup().remember(context().preferences);
        context().navigator.push(new HostPage(context()));
    });
    connect(join, &QPushButton::clicked, this, [this] {
        lineup().remember(context().preferences);
        context().navigator.push(new JoinPage(context()));
    });
    addHeaderTool(host);
    addHeaderTool(join);
}

void SetupPage::showEvent(QShowEvent* /*event*/) {
    // The challenges and the network's pages have a field for it too.
    if (const QString nickname = context().preferences.nickname(); std::exchange(nickname_, nickname) != nickname) {
        if (const auto first = std::ranges::find_if(rows_, [](const PlayerRow* row) { return !row->player().bot; });
            first != rows_.end()) {
            (*first)->setName(nickname);
        }
    }
    const bool isNew = std::ranges::count(context().store.results(nickname_), Game::Arena, &GameResult::game) == 0 &&
                       !context().store.unfinished(Game::Arena);
    challengeOffer_->say(Notice::Kind::Info,
                         isNew ? tr("New to the arena? Learn to move and strike in a minute.") : QString());
    const bool waiting = hasUnfinishedMatchOfPeople(context().store);
    unfinished_->say(Notice::Kind::Info,
                     waiting ? tr("You have a match in progress. A new one takes its place.") : QString());
}

Lineup SetupPage::lineup() const {
    Lineup lineup{.ruleSet = ruleSets[rules_->chosen()], .secretClasses = secret_->isChecked()};
    for (const PlayerRow* row : std::span(rows_).first(count_->value())) {
        lineup.players.push_back(row->player());
    }
    return lineup;
}

void SetupPage::updateForm() {
    for (int seat = 0; PlayerRow * row : rows_) {
        row->setVisible(seat++ < count_->value());
        row->setClassHidden(secret_->isChecked());
    }
    const RuleSet ruleSet = lineup().ruleSet;
    rulesSummary_->setText(Wording::summary(ruleSet));
    for (ClassCard* card : findChildren<ClassCard*>()) {
        card->setRules(Rules::of(ruleSet));
    }
}

void SetupPage::play() {
    const Lineup chosen = lineup();
    const auto setup = deal(chosen.rules(), chosen.players, context().seeds.next());
    if (!setup) {
        problem_->say(Notice::Kind::Error, Wording::of(setup.error()));
        rows_[setup.error().player]->focusName();
        return;
    }
    problem_->clear();
    chosen.remember(context().preferences);
    context().navigator.push(chosen.secretClasses ? SecretChoicePage::begin(context(), *setup)
                                                  : new MatchPage(context(), {Record(*setup)}));
}

void SetupPage::watchBots() {
    constexpr int botCount = 6;
    std::vector<Player> bots;
    for (int seat = 0; seat < botCount; ++seat) {
        // Greedy ones keep the match lively; a hard one shows what care can do.
        bots.push_back({Wording::botName(seat).toStdString(), Lineup::standIn(seat).heroClass,
                        seat == 0 ? BotLevel::Hard : BotLevel::Greedy});
    }
    const Setup setup = deal(lineup().rules(), bots, context().seeds.next()).value();
    context().navigator.push(new MatchPage(context(), {Record(setup)}));
}

void SetupPage::chooseFile() {
    askFileToOpen(*this, tr("Open a saved match"), MatchFiles::kind(), {},
                  [this](const QString& path) { openFile(path); });
}

bool SetupPage::acceptsFile(const QString& path) const {
    return Opening::isMatchFile(path);
}

void SetupPage::openFile(const QString& path) {
    Opening::openFile(context(), path);
}

} // namespace triada::arena
