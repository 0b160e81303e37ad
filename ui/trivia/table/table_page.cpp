#include "ui/trivia/table/table_page.h"

#include "services/wording/spoken_text.h"
#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/display/podium.h"
#include "ui/trivia/classroom/live/lobby_scene.h"
#include "ui/trivia/questions/question_view.h"
#include "ui/trivia/screens/avatar.h"
#include "ui/trivia/screens/play/intermission.h"
#include "ui/trivia/screens/play/outcome_strip.h"
#include "ui/trivia/screens/play/wording.h"
#include "ui/trivia/table/round_result.h"
#include "ui/trivia/table/seat_strip.h"

#include <QKeyEvent>
#include <QStackedWidget>

#include <algorithm>
#include <utility>

namespace triada::trivia {

void TablePage::open(const Context& context, TablePlan plan, bool replacing) {
    auto game = TableGame::open(context, std::move(plan));
    if (!game) {
        context.navigator.ask({tr("The phones cannot join"), game.error(), {}});
    } else if (replacing) {
        context.navigator.replace(new TablePage(context, std::move(*game)));
    } else {
        context.navigator.push(new TablePage(context, std::move(*game)));
    }
}

QString TablePage::nameOf(const TablePlan& plan) {
    if (plan.rules.seats.size() == 1) {
        return plan.daily ? tr("Daily round") : tr("A round");
    }
    return plan.rules.play == table::Play::Turns ? tr("By turns") : tr("With buzzers");
}

TablePage::TablePage(const Context& context, std::unique_ptr<TableGame> game)
    : TriviaPage(context, nameOf(game->plan())),
      game_(std::move(game)),
      scenes_(new QStackedWidget),
      seats_(new SeatStrip(*game_)),
      ring_(new CountdownRing(context.clock)),
      question_(new QuestionView),
      strip_(new OutcomeStrip),
      pauseScene_(new Intermission),
      goingOn_(context.clock.makeAlarm([this] { game_->goOn(); })),
      echoOver_(context.clock.makeAlarm([this] { takeAnswers(); })) {
    QPalette legible; // Until someone buzzes the question takes no answer, but must be read.
    legible.setColor(QPalette::Disabled, QPalette::WindowText, theme().text);
    question_->setPalette(legible);
    playing_ = makeBox(makeColumn({makeRow({{seats_, 1}, ring_}), {question_, 1}, makeRow({{strip_, 1}, next_})}));
    scenes_->addWidget(playing_);
    scenes_->addWidget(pauseScene_);
    if (game_->server() != nullptr) {
        lobby_ = new LobbyScene(context, game_->classroom(), *game_->server());
        scenes_->addWidget(lobby_);
    }
    body().addWidget(scenes_);
    pause_->setFocusPolicy(Qt::TabFocus);
    pause_->setShortcut(Qt::CTRL | Qt::Key_P);
    addHeaderTool(pause_);
    addHeaderTool(makeMuteButton(context.preferences));

    connect(pause_, &QPushButton::clicked, this, [this] { game_->setPaused(!game_->quiz().paused()); });
    connect(pauseScene_, &Intermission::resumeRequested, pause_, &QPushButton::click);
    connect(next_, &QPushButton::clicked, game_.get(), &TableGame::goOn);
    connect(question_, &QuestionView::answered, game_.get(), &TableGame::answer);
    connect(game_.get(), &TableGame::changed, this, &TablePage::refresh);
}

// The widgets refer to the game, and would otherwise outlive it.
TablePage::~TablePage() {
    game_->disconnect(this);
    delete scenes_;
}

void TablePage::goBack() {
    const quiz::Stage stage = game_->record().stage();
    const std::size_t judged = game_->table().asked().size() - (stage == quiz::Stage::Asking ? 1 : 0);
    if (stage == quiz::Stage::Ended || judged == 0) {
        TriviaPage::goBack();
    } else {
        context().navigator.ask({tr("End the game here?"),
                                 tr("The questions that are left will not count."),
                                 {{"endGame", tr("End it"), ButtonRole::Primary, [this] { game_->end(); }}}});
    }
}

void TablePage::setCovered(bool covered) {
    if (covered ? !game_->quiz().paused() : pausedByCover_) {
        pausedByCover_ = covered;
        game_->setPaused(covered);
    }
}

void TablePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TablePage::resizeEvent(QResizeEvent* /*event*/) {
    const auto [scale, textPixels] = fitQuestionColumn(*playing_->layout());
    seats_->setFixedHeight(qRound(54 * scale));
    ring_->setFixedSize(seats_->height(), seats_->height());
    strip_->setScale(qRound(textPixels), height() / 4);
}

void TablePage::keyPressEvent(QKeyEvent* event) {
    for (int seat = 0; seat < seats_->cellCount(); ++seat) {
        if (event->key() == SeatStrip::buzzerOf(seat) && !event->isAutoRepeat()) {
            game_->buzz(seat);
        }
    }
    const bool scrolls = event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown;
    event->setAccepted(question_->isVisible() && (question_->isEnabled() || scrolls) && question_->takeKey(*event));
}

TablePage::Moment TablePage::moment() const {
    const table::Table& table = game_->table();
    return {game_->record().stage(), table.asked().size(), table.answering(), table.outCount(), game_->quiz().paused()};
}

void TablePage::refresh() {
    const auto countdown = game_->table().countdown(game_->quiz(), game_->classroom().now());
    ring_->setVisible(game_->plan().rules.timed);
    if (countdown) {
        ring_->count(countdown->left, countdown->limit, false); // The game tells of each second.
    }
    seats_->update();
    const Moment before = std::exchange(shown_, moment());
    pause_->setVisible(game_->record().underWay());
    if (shown_.stage == quiz::Stage::Lobby) {
        lobby_->setAwaited(game_->classroom().freeNames());
        lobby_->refresh();
        scenes_->setCurrentWidget(lobby_);
    }
    if (shown_ == before) {
        return;
    }
    goingOn_->stop();
    echoOver_->stop();
    if (shown_.stage == quiz::Stage::Ended) {
        showEnd();
    } else if (shown_.paused) {
        scenes_->setCurrentWidget(pauseScene_);
        pauseScene_->showPause();
        if (!pausedByCover_) {
            pauseScene_->takeFocus();
        }
    } else {
        scenes_->setCurrentWidget(playing_);
        if (shown_.stage == quiz::Stage::Asking) {
            showQuestion(before);
        } else if (before.stage == quiz::Stage::Asking) {
            showReveal();
        } else {
            next_->setFocus();
        }
        if (pausedByCover_) { // The last phone has joined, and so begun the game, while the help is open.
            game_->setPaused(true);
        }
    }
}

void TablePage::showQuestion(const Moment& before) {
    const table::Table& table = game_->table();
    const ShownQuestion& shown = game_->record().dealt(table.asked().back()).shown();
    const bool isNew = shown_.asked != before.asked;
    const bool missed = !isNew && shown_.out > before.out;
    const bool buzzed = !isNew && shown_.answering && shown_.answering != before.answering;
    if (isNew || (missed && !shown_.answering)) {
        question_->open(shown);
    }
    setTitle(MatchWording::questionTitle(shown, static_cast<int>(shown_.asked), table.length()));
    const QString headline = missed && !shown_.answering ? tr("That was not it. Anybody else?") : callToAnswer();
    strip_->say({Icon::Person, hueOfPlayer(shown_.answering.value_or(4)), table.seats() > 1}, headline, {});
    announce(*this, isNew ? headline + '\n' + MatchWording::spokenQuestion(shown) : headline);
    if (missed || buzzed) {
        context().sounds.play(missed ? Sound::Wrong : Sound::Join);
    }
    next_->setText(tr("Pass"));
    setButtonRole(*next_, ButtonRole::Normal);
    if (buzzed) {
        echoOver_->startAt(context().clock.now() + buzzEcho);
    } else {
        takeAnswers();
    }
}

void TablePage::takeAnswers() {
    const auto seat = game_->table().answering();
    question_->setEnabled(seat && !game_->plan().rules.seats[*seat].onPhone);
    if (question_->isEnabled()) {
        question_->focusAnswer();
    } else {
        setFocus();
    }
}

QString TablePage::callToAnswer() const {
    if (!shown_.answering) {
        return tr("Press your key if you know it.");
    }
    if (game_->table().seats() == 1) {
        return game_->plan().title;
    }
    const bool onPhone = game_->plan().rules.seats[*shown_.answering].onPhone;
    return (onPhone ? tr("%1, answer on your phone.") : tr("%1, your turn!")).arg(game_->name(*shown_.answering));
}

void TablePage::showReveal() {
    const table::Table& table = game_->table();
    // Whose answer shows: with buzzers, that of whoever was right.
    std::optional<int> seat = table.answering();
    for (int other = 0; other < table.seats() && table.rules().play == table::Play::Buzzers; ++other) {
        if (game_->answerOf(other) != nullptr && !table.isOut(other)) {
            seat = other;
        }
    }
    const quiz::Answer* answer = seat ? game_->answerOf(*seat) : nullptr;
    Reveal reveal{.solution = game_->record().dealt(table.asked().back()).solution()};
    if (answer != nullptr) {
        reveal.given = answer->reply;
        reveal.judgement = answer->judgement;
    }
    const bool right = reveal.judgement.verdict == Verdict::Right;
    const Outcome outcome = game_->outcomeOf(table.asked().back(), answer);
    const QString verdict = verdictOf(outcome, seat);
    question_->setEnabled(true);
    question_->reveal(reveal);
    const auto missed = OutcomeStrip::Look{Icon::Cross, Hue::Red, true}; // Not the clock: there may be no time limit.
    strip_->say(outcome.first ? OutcomeStrip::lookOf(outcome, true) : missed, verdict,
                QString::fromStdString(outcome.explanation));
    announce(*this, spokenText(verdict));
    context().sounds.play(right ? Sound::Right : Sound::Wrong);
    next_->setText(std::ssize(table.asked()) == table.length() ? tr("Finish") : tr("Next"));
    setButtonRole(*next_, ButtonRole::Primary);
    next_->setFocus();
    if (right) {
        goingOn_->startAt(context().clock.now() + cheerTime);
    }
}

QString TablePage::verdictOf(const Outcome& outcome, std::optional<int> seat) const {
    if (!outcome.first) {
        return MatchWording::solution(outcome);
    }
    const QString judgement = MatchWording::judgementAlone(*outcome.first);
    if (!outcome.first->right) {
        return judgement + ' ' + MatchWording::solution(outcome);
    }
    return game_->table().seats() == 1 ? judgement : tr("Right, %1!").arg(game_->name(*seat));
}

void TablePage::showEnd() {
    const bool alone = game_->table().seats() == 1;
    QPushButton* retry = makeButton("retryMisses", tr("Retry the misses"), Icon::Restart, ButtonRole::Primary);
    QPushButton* again = makeButton("playAgain", tr("Play again"), Icon::Play);
    QPushButton* done = makeButton("done", tr("Done"));
    connect(retry, &QPushButton::clicked, this, &TablePage::retryMisses);
    connect(again, &QPushButton::clicked, this, [this] { open(context(), game_->plan(), true); });
    connect(done, &QPushButton::clicked, this, &TablePage::goBack);
    QVBoxLayout* column = makeColumn({makeBox(makeRow({nullptr, retry, again, done, nullptr}))}, spacing::medium);
    if (alone) {
        auto* result = new RoundResult(context(), *game_);
        column->insertWidget(0, result, 1);
        announce(*this, result->accessibleName());
    } else {
        std::vector<Placing> winners = placingsOf(game_->record(), Podium::steps);
        for (Placing& winner : winners) {
            winner.avatar = game_->table().seatOf(*winner.player);
        }
        auto* podium = new Podium(context());
        podium->setWinners(tr("Well played, everyone!"), std::move(winners));
        podium->celebrate();
        column->insertWidget(0, podium, 1);
    }
    scenes_->setCurrentIndex(scenes_->addWidget(makeBox(column)));
    setTitle(nameOf(game_->plan()));
    retry->setVisible(alone && !quiz::mistakesOf(game_->record(), game_->player(0).id).empty());
    again->setVisible(!game_->plan().daily); // It would ask the same questions.
    QPushButton* onward = again->isHidden() ? done : again;
    (retry->isHidden() ? onward : retry)->setFocus();
}

void TablePage::retryMisses() {
    TablePlan plan = game_->plan();
    for (const quiz::Result& mistake : quiz::mistakesOf(game_->record(), game_->player(0).id)) {
        plan.retried.push_back(game_->record().setup().questions[indexOf(mistake.question)]);
    }
    open(context(), std::move(plan), true);
}

} // namespace triada::trivia
