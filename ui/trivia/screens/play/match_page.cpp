#include "ui/trivia/screens/play/match_page.h"

#include "core/trivia/match/timing.h"
#include "services/wording/spoken_text.h"
#include "ui/common/accessibility.h"
#include "ui/common/keys.h"
#include "ui/trivia/questions/question_view.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/intermission.h"
#include "ui/trivia/screens/play/outcome_strip.h"
#include "ui/trivia/screens/play/result_panel.h"
#include "ui/trivia/screens/play/scoreboard.h"
#include "ui/trivia/screens/play/wording.h"

#include <QFontInfo>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace triada::trivia {

MatchPage::MatchPage(const Context& context, std::unique_ptr<Session> session, Sitting sitting)
    : TriviaPage(context, gameTitle()),
      session_(std::move(session)),
      log_(context, std::move(sitting)),
      scoreboard_(new Scoreboard(context.clock)),
      question_(new QuestionView),
      intermission_(new Intermission),
      strip_(new OutcomeStrip),
      scoringRule_(
          makeCentredText(MatchWording::scoringRule(log_.sitting().kind == Sitting::Kind::Duel), TextRole::Caption)),
      table_(makeBox(makeColumn({scoreboard_, question_, intermission_, strip_, scoringRule_}))),
      pause_(makeIconButton("pause", withKey(tr("Pause"), Qt::CTRL | Qt::Key_P), Icon::Pause)),
      leave_(makeButton("leave", tr("Finish"), Icon::Flag, ButtonRole::Quiet)),
      record_(bestSoloScore()) {
    addTools();
    scoringRule_->setObjectName("scoringRule");
    intermission_->hide();
    body().addWidget(table_, 1);
    connect(question_, &QuestionView::answered, this, [this](const Reply& reply) { session_->answer(*round_, reply); });
    connect(intermission_, &Intermission::resumeRequested, this, &MatchPage::togglePause);
    connect(session_.get(), &Session::changed, this, &MatchPage::refresh);
}

MatchPage::~MatchPage() {
    session_->disconnect(this);
    if (session_->view().asked > 0) { // Before that, a guest who goes just frees the seat.
        session_->leave();
        log_.follow(session_->view());
    }
}

void MatchPage::goBack() {
    if (phase_ == Phase::Ended || phase_ == Phase::Waiting) {
        TriviaPage::goBack();
    } else {
        session_->leave();
    }
}

// Reading the rules stops a solo game's clock.
void MatchPage::setCovered(bool covered) {
    covered_ = covered;
    if (covered && phase_ != Phase::Paused) {
        pausedByCover_ = true;
        session_->setPaused(true);
    } else if (!covered) {
        if (std::exchange(pausedByCover_, false)) {
            session_->setPaused(false);
        }
        placeFocus();
    }
}

void MatchPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MatchPage::resizeEvent(QResizeEvent* /*event*/) {
    const auto [scale, textPixels] = fitQuestionColumn(*table_->layout());
    scoreboard_->setFixedHeight(qRound(58 * scale));
    strip_->setScale(qRound(textPixels), height() / 5);
    scoringRule_->setFont(pixelFont(0.9 * textPixels, QFont::Normal));
}

void MatchPage::focusInEvent(QFocusEvent* /*event*/) {
    placeFocus();
}

void MatchPage::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_P) || event->key() == Qt::Key_Pause) {
        togglePause();
    } else {
        event->setAccepted(question_->isVisible() && question_->takeKey(*event));
    }
}

void MatchPage::addTools() {
    for (QPushButton* tool : {leave_, pause_}) {
        tool->setFocusPolicy(Qt::TabFocus); // A click must not take the keyboard from the question.
        addHeaderTool(tool);
    }
    addHeaderTool(makeMuteButton(context().preferences));
    connect(leave_, &QPushButton::clicked, this, &MatchPage::goBack);
    connect(pause_, &QPushButton::clicked, this, &MatchPage::togglePause);
}

void MatchPage::refresh() {
    const MatchView view = session_->view();
    const bool newQuestion = view.question && view.question->round != round_;
    const bool moved = std::exchange(phase_, view.phase) != view.phase || newQuestion;
    const Tally::News news = log_.follow(view);
    // A guest who leaves may still hear of an answer that was on its way.
    if (news.ended || (news.judged && view.phase == Phase::Ended)) {
        showResult(view);
    }
    if (view.phase == Phase::Ended) {
        result_->showRematch(view);
    } else if (moved) {
        showPlay(view);
    }
    if (news.judged && view.phase != Phase::Ended) {
        proclaimOutcome(view);
    }
    leave_->setVisible(view.phase != Phase::Ended);
    pause_->setVisible(view.phase != Phase::Ended && log_.sitting().kind != Sitting::Kind::Duel);
    if (moved) {
        placeFocus();
    }
    showTime(view);
}

void MatchPage::showPlay(const MatchView& view) {
    if (result_ != nullptr) {
        result_->hide();
    }
    question_->setVisible(view.question.has_value());
    intermission_->setVisible(!view.question);
    table_->show();
    scoreboard_->setVisible(view.phase != Phase::Waiting);
    scoreboard_->showScores(view, log_.tally().streak());
    strip_->follow(view, log_.sitting().warning);
    if (view.question) {
        showQuestion(view);
    } else {
        intermission_->follow(view, session_->port());
    }
    if (view.asked == 0) {
        setTitle(gameTitle());
    }
}

void MatchPage::showQuestion(const MatchView& view) {
    if (std::exchange(round_, view.question->round) != view.question->round) {
        questionTime_ = view.question->duration;
        setTitle(MatchWording::questionTitle(*view.question, view.asked, view.total));
        question_->open(*view.question);
        announce(*this, MatchWording::spokenQuestion(*view.question));
    }
    if (view.phase == Phase::Revealed) {
        question_->reveal(revealOf(*view.outcome));
    } else if (view.phase == Phase::Frozen) {
        question_->lock(view.yourReply);
    }
}

void MatchPage::showResult(const MatchView& view) {
    if (result_ != nullptr) {
        result_->hide();
        result_->deleteLater();
    }
    result_ = new ResultPanel(view, log_, record_, context().clock);
    connect(result_, &ResultPanel::againRequested, session_.get(), &Session::askRematch);
    connect(result_, &ResultPanel::doneRequested, this, &MatchPage::goBack);
    setTitle(tr("Final score"));
    table_->hide();
    body().addWidget(result_, 1);
    result_->show();
    if (log_.tally().standing() == Standing::Won || (record_ && view.you.score > *record_)) {
        context().sounds.play(Sound::Win);
    }
    announce(*this, result_->summary());
    record_ = bestSoloScore();
}

void MatchPage::proclaimOutcome(const MatchView& view) {
    context().sounds.play(view.outcome->scorer == Who::You ? Sound::Right : Sound::Wrong);
    announce(*this, spokenText(MatchWording::verdict(view)) + '\n' + MatchWording::scores(view));
}

void MatchPage::showTime(const MatchView& view) {
    Millis whole = questionTime_;
    if (view.phase == Phase::Starting || view.phase == Phase::Interrupted) {
        whole = view.phase == Phase::Starting ? leadInTime : seatHoldTime;
    }
    const bool running = view.phase == Phase::Open || view.phase == Phase::Starting || view.phase == Phase::Interrupted;
    scoreboard_->ring().count(view.timeLeft, whole, running);
}

void MatchPage::placeFocus() {
    if (covered_ || !phase_) {
        return;
    }
    if (phase_ == Phase::Ended) {
        result_->takeFocus();
    } else if (question_->isHidden()) {
        intermission_->takeFocus();
    } else {
        question_->focusAnswer();
    }
}

void MatchPage::togglePause() {
    session_->setPaused(phase_ != Phase::Paused);
}

std::optional<int> MatchPage::bestSoloScore() const {
    const Sitting& sitting = log_.sitting();
    return sitting.kind == Sitting::Kind::Solo
               ? context().store.bestScore(sitting.nickname, sitting.bank, variantOf(sitting.kind))
               : std::nullopt;
}

} // namespace triada::trivia
