#include "ui/trivia/screens/start/start_page.h"

#include "ui/trivia/chooser/bank_chooser.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/classroom/class_opener.h"
#include "ui/trivia/classroom/setup/class_setup_page.h"
#include "ui/trivia/screens/category_picker.h"
#include "ui/trivia/screens/lobby/host_page.h"
#include "ui/trivia/screens/lobby/join_page.h"
#include "ui/trivia/screens/play/match_page.h"
#include "ui/trivia/screens/start/who_card.h"
#include "ui/trivia/table/saved_rules.h"
#include "ui/trivia/table/table_page.h"
#include "ui/trivia/table/table_setup_page.h"

#include <QFileInfo>
#include <QLineEdit>

#include <utility>

namespace triada::trivia {
namespace {

constexpr auto lastWayKey = "trivia/way";
constexpr auto lastCategoriesKey = "trivia/categories";

} // namespace

StartPage::StartPage(const Context& context, const TriviaServices& services, StartOptions options)
    : TriviaPage(context, gameTitle()),
      lobby_(services.lobby),
      classes_(services.classes),
      options_(std::move(options)),
      lastWay_(static_cast<Way>(
          context.preferences.recallInt(lastWayKey, 0, static_cast<int>(Way::Buzzers), static_cast<int>(Way::Solo)))),
      nickname_(new QLineEdit),
      chooser_(new BankChooser(context, services.shippedBank, services.openEditor)),
      categories_(new CategoryPicker),
      notice_(new Notice("startNotice")) {
    context.sounds.prepare();
    addHeaderTool(makeMuteButton(context.preferences));
    QWidget* ways = makeWays();
    QWidget* setUp = makeSetUp();
    QHBoxLayout* halves = makeRow({ways, setUp}, spacing::medium);
    halves->setStretchFactor(setUp, 9);
    halves->setStretchFactor(ways, 11);
    QWidget* content = makeBox(halves);
    content->setMaximumHeight(620);
    centre(content, 1160);
    watchBank();
    if (options_.mode == StartOptions::Mode::Ask) {
        std::set<std::string> picked;
        for (const QString& category : context.preferences.recall(lastCategoriesKey).toStringList()) {
            picked.insert(category.toStdString());
        }
        categories_->setPicked(std::move(picked));
    } else if (options_.mode != StartOptions::Mode::Class && options_.nickname.isEmpty()) {
        nickname_->selectAll();
        setFirstFocus(nickname_);
    }
}

void StartPage::begin() {
    awaitsFirstBank_ = options_.mode != StartOptions::Mode::Join; // A guest needs none.
    if (options_.bank.isEmpty()) {
        chooser_->openRemembered();
    } else {
        chooser_->openOnce(options_.bank);
    }
    if (options_.mode == StartOptions::Mode::Class ||
        (options_.mode != StartOptions::Mode::Ask && !options_.nickname.isEmpty())) {
        play(askedWay());
    }
}

bool StartPage::acceptsFile(const QString& path) const {
    return QFileInfo(path).isFile();
}

void StartPage::openFile(const QString& path) {
    chooser_->open(path);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    showReview();
    const auto unfinished = classes_.unfinished();
    resume_->setVisible(unfinished.has_value());
    resume_->setToolTip(asToolTip(unfinished ? unfinished->title : QString()));
}

QWidget* StartPage::makeSetUp() {
    nickname_->setObjectName("nickname");
    nickname_->setMaxLength(Nickname::longest);
    nickname_->setFont(fontFor(TextRole::Heading));
    nickname_->setText(options_.nickname.isEmpty() ? context().preferences.nickname() : options_.nickname.simplified());
    connect(nickname_, &QLineEdit::returnPressed, this, [this] { play(askedWay()); });
    connect(nickname_, &QLineEdit::textEdited, this, &StartPage::showReview);
    connect(&context().store.summary(), &store::AnswerSummary::caughtUp, this, &StartPage::showReview);
    connect(categories_, &CategoryPicker::changed, this, &StartPage::showReview);
    QVBoxLayout* column =
        makeColumn({makeField(tr("Your nickname"), nickname_), chooser_, categories_}, spacing::medium);
    column->setStretchFactor(categories_, 1);
    return makeBox(column);
}

QWidget* StartPage::makeWays() {
    me_ = new WhoCard(WhoCard::Who::Me, tr("Just me"), {});
    addWay(*me_, Way::Round, "round", tr("A round"), Icon::None);
    QPushButton* options =
        makeIconButton("roundOptions", tr("The round's length, level and timer"), Icon::Settings, ButtonRole::Normal);
    connect(options, &QPushButton::clicked, this, [this] { play(Way::RoundOptions); });
    me_->addButton(options);
    addWay(*me_, Way::Solo, "solo", tr("Endless"), Icon::None);
    review_ = addWay(*me_, Way::Review, "review", tr("Review"), Icon::None);

    auto* us = new WhoCard(WhoCard::Who::Us, tr("Us"), tr("2 to 6 at this screen"));
    addWay(*us, Way::Turns, "turns", tr("By turns"), Icon::People);
    addWay(*us, Way::Buzzers, "buzzers", tr("With buzzers"), Icon::Hand);

    auto* rival = new WhoCard(WhoCard::Who::Rival, tr("Someone on the network"), tr("A duel"));
    addWay(*rival, Way::Host, "host", tr("Host a duel"), Icon::Network);
    addWay(*rival, Way::Join, "join", tr("Join a duel"), Icon::People);

    QVBoxLayout* column = makeColumn({new Label(tr("Who is playing?"), TextRole::Title), notice_});
    for (WhoCard* card : {me_, us, rival, makeClassCard()}) {
        column->addWidget(card, 1);
    }
    return makeBox(column);
}

WhoCard* StartPage::makeClassCard() {
    auto* card = new WhoCard(WhoCard::Who::Class, tr("My class"), tr("From their phones, with no internet"));
    addWay(*card, Way::Class, "class", tr("New class"), Icon::Screen);
    resume_ = makeButton("resumeClass", tr("Resume"));
    QPushButton* reports = makeButton("reports", tr("Reports"), Icon::Chart);
    connect(resume_, &QPushButton::clicked, this, [this] {
        if (const auto unfinished = classes_.unfinished()) {
            classes_.resume(context(), unfinished->id);
        }
    });
    connect(reports, &QPushButton::clicked, this, [this] { classes_.showReports(context()); });
    card->addButton(resume_);
    card->addButton(reports);
    return card;
}

QPushButton* StartPage::addWay(WhoCard& card, Way way, const QString& name, const QString& text, Icon picture) {
    const bool asked = way == askedWay();
    QPushButton* button = makeButton(name, text, picture, asked ? ButtonRole::Primary : ButtonRole::Normal);
    connect(button, &QPushButton::clicked, this, [this, way] { play(way); });
    card.addButton(button);
    if (asked) {
        setFirstFocus(button);
    }
    return button;
}

void StartPage::watchBank() {
    chooser_->takePastesFrom(nickname_);
    connect(chooser_, &BankChooser::picturesReady, this, &StartPage::showReview);
    connect(chooser_, &BankChooser::picked, this, [this] {
        awaitsFirstBank_ = false;
        whenLoaded_.reset();
    });
    connect(chooser_, &BankChooser::changed, this,
            [this] { categories_->setBank(chooser_->bank() != nullptr ? chooser_->bank()->bank : nullptr); });
    connect(chooser_, &BankChooser::loaded, this, [this](const LoadedBank& bank) {
        emit bankLoaded(bank);
        if (std::exchange(awaitsFirstBank_, false)) {
            emit firstBankLoaded(bank);
        }
        if (const auto way = std::exchange(whenLoaded_, {}); way && isVisible()) {
            play(*way);
        }
    });
    connect(chooser_, &BankChooser::failed, this, [this](const LoadError& error) {
        whenLoaded_.reset();
        if (std::exchange(awaitsFirstBank_, false) && isVisible()) {
            emit firstBankFailed(error);
        }
    });
}

void StartPage::showReview() {
    notice_->clear();
    // A question is known in the history by its picture too.
    const ReviewPlan plan = chooser_->hasPicturesReady() ? reviewPlan() : ReviewPlan();
    const QString offer = describe(plan);
    me_->setRemark(plan.due.empty() ? tr("You against the clock") : offer);
    review_->setToolTip(offer);
    review_->setAccessibleName(review_->text() + ". " + offer);
}

void StartPage::play(Way way) {
    whenLoaded_.reset();
    notice_->clear();
    if (nickname().isEmpty() && way != Way::Class) {
        notice_->say(Notice::Kind::Warning, tr("Type a nickname first."));
        nickname_->setFocus();
        return;
    }
    rememberChoices(way);
    if (way == Way::Join) {
        join();
    } else if (chooser_->busy()) {
        whenLoaded_ = way;
    } else if (chooser_->bank() == nullptr) {
        notice_->say(Notice::Kind::Warning, tr("Open a question bank first."));
    } else if (way == Way::Solo) {
        playAlone();
    } else if (way == Way::Review) {
        review();
    } else if (way == Way::Class) {
        teach();
    } else if (way == Way::Host) {
        host();
    } else {
        sitDown(way);
    }
}

void StartPage::rememberChoices(Way way) {
    Preferences& preferences = context().preferences;
    if (!nickname().isEmpty()) {
        preferences.setNickname(nickname());
    }
    if (options_.mode == StartOptions::Mode::Ask) {
        QStringList categories;
        for (const std::string& category : categories_->picked()) {
            categories << QString::fromStdString(category);
        }
        preferences.remember(lastCategoriesKey, categories);
        preferences.remember(lastWayKey, static_cast<int>(way == Way::RoundOptions ? Way::Round : way));
    }
}

void StartPage::playAlone() {
    auto session = lobby_.playAlone(matchSetup(categories_->questions()));
    context().navigator.push(new MatchPage(context(), std::move(session), sitting(Sitting::Kind::Solo)));
}

void StartPage::review() {
    const ReviewPlan plan = reviewPlan();
    if (plan.due.empty()) {
        notice_->say(Notice::Kind::Info, tr("There is nothing to review today among these questions."));
        return;
    }
    MatchSetup setup = matchSetup(dealReview(plan, context().seeds));
    setup.order = Order::Once;
    auto session = lobby_.playAlone(std::move(setup));
    context().navigator.push(new MatchPage(context(), std::move(session), sitting(Sitting::Kind::Review)));
}

void StartPage::host() {
    auto* page = new HostPage(context(), lobby_, matchSetup(categories_->questions()), sitting(Sitting::Kind::Duel));
    context().navigator.push(page);
    if (options_.mode == StartOptions::Mode::Host) {
        page->listenOn(options_.port);
    }
}

void StartPage::join() {
    auto* page = new JoinPage(context(), lobby_, nickname());
    context().navigator.push(page);
    if (!options_.address.isEmpty()) {
        page->joinAt(std::exchange(options_.address, {}));
    }
}

void StartPage::teach() {
    if (options_.mode == StartOptions::Mode::Class && options_.port != 0) {
        classes_.openLobby(context(), source(), std::exchange(options_.port, 0));
        return;
    }
    connect(classes_.setUp(context(), source()), &ClassSetupPage::fileDropped, this, [this](const QString& path) {
        context().navigator.pop();
        openFile(path);
        whenLoaded_ = Way::Class;
    });
}

void StartPage::sitDown(Way way) {
    const Preferences& preferences = context().preferences;
    const table::Play play = way == Way::Buzzers ? table::Play::Buzzers : table::Play::Turns;
    TablePlan plan{source().title, categories_->questions(),
                   way == Way::Round || way == Way::RoundOptions ? recallRound(preferences)
                                                                 : recallTable(preferences, play),
                   classes_.listenOn()};
    if (way == Way::Round) {
        TablePage::open(context(), std::move(plan), false);
    } else {
        context().navigator.push(new TableSetupPage(context(), std::move(plan)));
    }
}

StartPage::Way StartPage::askedWay() const {
    switch (options_.mode) {
    case StartOptions::Mode::Solo:
        return Way::Solo;
    case StartOptions::Mode::Host:
        return Way::Host;
    case StartOptions::Mode::Join:
        return Way::Join;
    case StartOptions::Mode::Class:
        return Way::Class;
    case StartOptions::Mode::Ask:
        break;
    }
    return lastWay_;
}

QString StartPage::nickname() const {
    return nickname_->text().simplified();
}

ReviewPlan StartPage::reviewPlan() const {
    const std::vector<QuestionPtr> questions = categories_->questions();
    return planReview(context().store.summary().schedule(nickname(), questions), questions,
                      context().clock.dateTime().date().toJulianDay());
}

QString StartPage::describe(const ReviewPlan& plan) const {
    if (!plan.due.empty()) {
        return tr("%Ln missed question(s) to review today.", nullptr, static_cast<int>(plan.due.size()));
    }
    if (!plan.nextDay) {
        return tr("The questions you miss come back here.");
    }
    const Day days = *plan.nextDay - context().clock.dateTime().date().toJulianDay();
    return tr("All done. The next review is in %Ln day(s).", nullptr, static_cast<int>(days));
}

QuestionSource StartPage::source() const {
    const LoadedBank& loaded = *chooser_->bank();
    const std::string& title = loaded.bank->title;
    return {title.empty() ? QFileInfo(loaded.path).completeBaseName() : QString::fromStdString(title), loaded.bank,
            categories_->picked()};
}

MatchSetup StartPage::matchSetup(std::vector<QuestionPtr> questions) const {
    return {.nickname = nickname().toStdString(),
            .title = source().title.toStdString(),
            .questions = std::move(questions),
            .seed = context().seeds.next(),
            .timePercent = context().preferences.triviaTimePercent()};
}

Sitting StartPage::sitting(Sitting::Kind kind) const {
    const LoadedBank& loaded = *chooser_->bank();
    return {kind, nickname(), loaded.leftOutCount() > 0 ? summaryOf(loaded.problems) : QString()};
}

} // namespace triada::trivia
