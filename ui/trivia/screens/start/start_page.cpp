#include "ui/trivia/screens/start/start_page.h"

#include "ui/trivia/chooser/bank_chooser.h"
#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/screens/lobby/host_page.h"
#include "ui/trivia/screens/lobby/join_page.h"
#include "ui/trivia/screens/play/match_page.h"
#include "ui/trivia/screens/start/category_picker.h"
#include "ui/trivia/screens/tile.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>

#include <utility>

namespace triada::trivia {

StartPage::StartPage(const Context& context, const TriviaServices& services, StartOptions options)
    : TriviaPage(context, gameTitle()),
      lobby_(services.lobby),
      options_(std::move(options)),
      nickname_(new QLineEdit),
      chooser_(new BankChooser(context, services.shippedBank, services.openEditor)),
      categories_(new CategoryPicker),
      notice_(new Notice("startNotice")) {
    context.sounds.prepare();
    addHeaderTool(makeMuteButton(context.preferences));
    QWidget* setUp = makeSetUp();
    QWidget* ways = makeWays();
    QHBoxLayout* halves = makeRow({setUp, ways}, spacing::medium);
    halves->setStretchFactor(setUp, 9);
    halves->setStretchFactor(ways, 10);
    QWidget* content = makeBox(halves);
    content->setMaximumHeight(620);
    centre(content, 1160);
    watchBank();
    if (options_.mode != StartOptions::Mode::Ask && options_.nickname.isEmpty()) {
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
    if (options_.mode != StartOptions::Mode::Ask && !options_.nickname.isEmpty()) {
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
    column->setContentsMargins(0, 0, 0, spacing::tiny);
    return makeBox(column);
}

QWidget* StartPage::makeWays() {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::tiny);
    const auto add = [&](Way way, const QString& name, Icon emblem, Hue hue) {
        auto* tile = new Tile(name, Tile::Shape::Card, emblem, hue);
        connect(tile, &Tile::clicked, this, [this, way] { play(way); });
        grid->addWidget(tile, static_cast<int>(way) / 2, static_cast<int>(way) % 2);
        if (way == askedWay()) {
            tile->setFilled(true);
            setFirstFocus(tile);
        }
        return tile;
    };
    add(Way::Solo, "solo", Icon::Play, Hue::Violet)->setTexts(tr("Play solo"), tr("You against the clock."));
    review_ = add(Way::Review, "review", Icon::Book, Hue::Amber);
    add(Way::Host, "host", Icon::Network, Hue::Teal)
        ->setTexts(tr("Host a duel"), tr("Challenge someone on your network with these questions."));
    add(Way::Join, "join", Icon::People, Hue::Pink)
        ->setTexts(tr("Join a duel"), tr("Find a game that someone else is hosting."));
    QVBoxLayout* column = makeColumn({notice_});
    column->addLayout(grid, 1);
    return makeBox(column);
}

void StartPage::watchBank() {
    chooser_->takePastesFrom(nickname_);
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
    review_->setTexts(tr("Review"), describe(reviewPlan()));
}

void StartPage::play(Way way) {
    whenLoaded_.reset();
    notice_->clear();
    if (nickname().isEmpty()) {
        notice_->say(Notice::Kind::Warning, tr("Type a nickname first."));
        nickname_->setFocus();
        return;
    }
    context().preferences.setNickname(nickname());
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
    } else {
        host();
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

StartPage::Way StartPage::askedWay() const {
    if (options_.mode == StartOptions::Mode::Host) {
        return Way::Host;
    }
    return options_.mode == StartOptions::Mode::Join ? Way::Join : Way::Solo;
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

MatchSetup StartPage::matchSetup(std::vector<QuestionPtr> questions) const {
    const LoadedBank& loaded = *chooser_->bank();
    const std::string& title = loaded.bank->title;
    return {.nickname = nickname().toStdString(),
            .title = title.empty() ? QFileInfo(loaded.path).completeBaseName().toStdString() : title,
            .questions = std::move(questions),
            .seed = context().seeds.next(),
            .timePercent = context().preferences.triviaTimePercent()};
}

Sitting StartPage::sitting(Sitting::Kind kind) const {
    const LoadedBank& loaded = *chooser_->bank();
    return {kind, nickname(), loaded.leftOutCount() > 0 ? summaryOf(loaded.problems) : QString()};
}

} // namespace triada::trivia
