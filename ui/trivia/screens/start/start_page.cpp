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
          context.preferences.recallInt(lastWayKey, 0, static_cast<int>(Way::Daily), static_cast<int>(Way::Solo)))),
      nickname_(new QLineEdit),
      chooser_(new BankChooser(context, services.shippedBank, services.openEditor)),
      categories_(new CategoryPicker),
      notice_(new Notice("startNotice")) {
    setHelpTopic(HelpTopic::Trivia);
    context.sounds.prepare();
    addHeaderTool(makeMuteButton(context.preferences));
    QWidget* content = makeBox(makeRow({{makeWays(), 11}, {makeSetUp(), 9}}, spacing::medium));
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
    showProgress();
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
    connect(nickname_, &QLineEdit::textEdited, this, &StartPage::showProgress);
    connect(&context().store.summary(), &store::AnswerSummary::caughtUp, this, &StartPage::showProgress);
    connect(categories_, &CategoryPicker::changed, this, &StartPage::showReview);
    daily_ = makeWay(Way::Daily, "daily", tr("Daily round"), Icon::Calendar);
    daily_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    run_ = new Label({}, TextRole::Caption);
    run_->setObjectName("dailyRun");
    run_->setWordWrap(false);
    QHBoxLayout* player =
        makeRow({{makeField(tr("Your nickname"), nickname_), 1}, makeColumn({run_, {daily_, 1}}, spacing::tiny)});
    return makeBox(makeColumn({player, chooser_, {categories_, 1}}, spacing::medium));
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

    return makeBox(makeColumn({new Label(tr("Who is playing?"), TextRole::Title),
                               notice_,
                               {me_, 1},
                               {us, 1},
                               {rival, 1},
                               {makeClassCard(), 1}}));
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

QPushButton* StartPage::makeWay(Way way, const QString& name, const QString& text, Icon picture) {
    const bool asked = way == askedWay();
    QPushButton* button = makeButton(name, text, picture, asked ? ButtonRole::Primary : ButtonRole::Normal);
    connect(button, &QPushButton::clicked, this, [this, way] { play(way); });
    if (asked) {
        setFirstFocus(button);
    }
    return button;
}

QPushButton* StartPage::addWay(WhoCard& card, Way way, const QString& name, const QString& text, Icon picture) {
    QPushButton* button = makeWay(way, name, text, picture);
    card.addButton(button);
    return button;
}

void StartPage::watchBank() {
    chooser_->takePastesFrom(nickname_);
    connect(chooser_, &BankChooser::picturesReady, this, &StartPage::showReview);
    connect(chooser_, &BankChooser::picked, this, [this] {
        awaitsFirstBank_ = false;
        whenLoaded_.reset();
    });
    connect(chooser_, &BankChooser::changed, this, [this] {
        categories_->setBank(chooser_->bank() != nullptr ? chooser_->bank()->bank : nullptr);
        showProgress();
    });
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

void StartPage::showProgress() {
    mastery_ = {};
    if (const LoadedBank* loaded = chooser_->bank()) {
        const std::vector<QuestionPtr>& questions = loaded->bank->questions;
        mastery_ = masteryOf(context().store.summary().grasps(nickname(), questions), questions, today());
    }
    categories_->showMastery(mastery_);
    showDaily();
    showReview();
}

// A missed day is never mentioned: the days played in all take the place of the run.
void StartPage::showDaily() {
    store::Bookmarks& bookmarks = context().store.bookmarks();
    const DayRun run = bookmarks.run(nickname(), today());
    if (run.inARow > 1) {
        run_->setText(tr("%1 days in a row").arg(run.inARow));
    } else {
        run_->setText(run.inAll > 0 ? tr("%Ln day(s) played", nullptr, run.inAll) : tr("The same for everyone"));
    }
    const bool played = bookmarks.playedDaily(nickname(), bankName(), today());
    const QString offer = played ? tr("Played today. Playing it again is practice.")
                                 : tr("Today's questions from this bank, the same on every computer.");
    daily_->setIcon(icon(played ? Icon::Check : Icon::Calendar));
    daily_->setToolTip(offer);
    daily_->setAccessibleName(daily_->text() + ". " + offer);
}

void StartPage::showReview() {
    notice_->clear();
    // A question is known in the history by its picture too.
    const ReviewPlan plan = chooser_->hasPicturesReady() ? reviewPlan() : ReviewPlan();
    QString offer = describe(plan);
    QString remark = plan.due.empty() ? tr("You against the clock") : offer;
    if (const auto ripe = static_cast<int>(ripeQuestions().size()); plan.due.empty() && ripe > 0) {
        remark = tr("%Ln question(s) to reinforce.", nullptr, ripe);
        offer += ' ' + remark;
    }
    me_->setRemark(remark);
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
    } else if (way == Way::Daily) {
        playDaily();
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
    auto [setup, solo] = resumeDeck(Sitting::Kind::Solo);
    context().navigator.push(new MatchPage(context(), lobby_.playAlone(std::move(setup)), std::move(solo)));
}

void StartPage::review() {
    ReviewPlan plan = reviewPlan();
    if (plan.due.empty()) {
        plan.due = ripeQuestions();
    }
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
    auto [setup, duel] = resumeDeck(Sitting::Kind::Duel);
    auto* page = new HostPage(context(), lobby_, std::move(setup), std::move(duel));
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
    plan.bankName = bankName();
    if (way == Way::Round) {
        TablePage::open(context(), std::move(plan), false);
    } else {
        context().navigator.push(new TableSetupPage(context(), std::move(plan)));
    }
}

void StartPage::playDaily() {
    TablePage::open(context(),
                    {.title = source().title,
                     .bank = chooser_->bank()->bank->questions,
                     .rules = {.seats = {{Nickname(nickname().toStdString())}}},
                     .bankName = bankName(),
                     .daily = today()},
                    false);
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

Day StartPage::today() const {
    return context().clock.dateTime().date().toJulianDay();
}

// The title and the file's name: a bank keeps its records when it is edited or moved, and shares none with a namesake.
QString StartPage::bankName() const {
    const LoadedBank* loaded = chooser_->bank();
    if (loaded == nullptr) {
        return {};
    }
    const QString title = QString::fromStdString(loaded->bank->title);
    const QString file = QFileInfo(loaded->path).fileName();
    return title.isEmpty() || file.isEmpty() ? title + file : title + " (" + file + ')';
}

ReviewPlan StartPage::reviewPlan() const {
    const std::vector<QuestionPtr> questions = categories_->questions();
    return planReview(context().store.summary().schedule(nickname(), questions), questions, today());
}

// Of the picked categories.
std::vector<QuestionPtr> StartPage::ripeQuestions() const {
    return inCategories(mastery_.ripe, categories_->picked());
}

QString StartPage::describe(const ReviewPlan& plan) const {
    if (!plan.due.empty()) {
        return tr("%Ln missed question(s) to review today.", nullptr, static_cast<int>(plan.due.size()));
    }
    if (!plan.nextDay) {
        return tr("The questions you miss come back here.");
    }
    const Day days = *plan.nextDay - today();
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
    return {kind, nickname(), loaded.leftOutCount() > 0 ? summaryOf(loaded.problems) : QString(), bankName()};
}

std::pair<MatchSetup, Sitting> StartPage::resumeDeck(Sitting::Kind kind) const {
    MatchSetup setup = matchSetup(categories_->questions());
    Sitting resumed = sitting(kind);
    resumed.laps = context().store.bookmarks().laps(nickname(), setup.questions);
    setup.opening = resumed.laps->opening(setup.questions, Random(setup.seed));
    setup.returnsUnanswered = kind == Sitting::Kind::Solo;
    return {std::move(setup), std::move(resumed)};
}

} // namespace triada::trivia
