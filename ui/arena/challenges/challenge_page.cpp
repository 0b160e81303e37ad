#include "ui/arena/challenges/challenge_page.h"

#include "services/challenges/challenge_files.h"
#include "services/challenges/challenge_wording.h"
#include "ui/common/keys.h"

namespace triada::arena {

ChallengePage::ChallengePage(const Context& context, int index)
    : Page(context, ChallengeWording::numbered(index, builtInChallenges()[index])),
      index_(index),
      challenge_(builtInChallenges()[index]),
      session_(context, challenge_),
      display_(new MatchDisplay(context, session_.record())),
      controls_(new TurnControls(session_, *display_, context.preferences)) {
    setRules(challengeRules());
    body().addWidget(display_, 1);
    display_->setDefeat({.heroes = {challenger}, .words = tr("You have fallen"), .endsPlay = true});
    addLesson();
    addTools();
    addEnding();
    setFirstFocus(&display_->board());
    connect(&session_, &Session::played, this, &ChallengePage::showState);
    connect(&session_, &Session::jumped, this, &ChallengePage::showState);
    connect(&session_, &ChallengeSession::foresaw, this, &ChallengePage::showForesight);
    showState();
    setCovered(false);
}

void ChallengePage::addLesson() {
    auto* goal = new Label(ChallengeWording::goal(challenge_.par), TextRole::Strong);
    goal->setHue(hueOf(challenge_.topic));
    lesson_->setObjectName("lesson");
    turns_->setObjectName("turns");
    turns_->setWordWrap(false);

    auto* card = new Card;
    card->setHue(hueOf(challenge_.topic));
    card->column().setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::small);
    card->column().setSpacing(spacing::tiny);
    card->column().addLayout(makeRow({{goal, 1}, turns_}));
    card->column().addWidget(lesson_);
    display_->controls().insertWidget(0, card);
}

void ChallengePage::addTools() {
    hint_ = asTool(makeButton("hint", tr("Hint"), Icon::Hint, ButtonRole::Quiet), Qt::Key_H);
    hint_->setToolTip(withKey(tr("Show the best move, at the cost of a star"), Qt::Key_H));
    undo_ = controls_->makeUndoButton(session_);
    QPushButton* retry = asTool(makeIconButton("retry", withKey(tr("Try again"), Qt::Key_R), Icon::Restart), Qt::Key_R);
    connect(hint_, &QPushButton::clicked, &session_, &ChallengeSession::requestHint);
    connect(retry, &QPushButton::clicked, this, [this] { open(index_); });
    for (QPushButton* tool : {controls_->dangerButton(), hint_, undo_, retry, makeMuteButton(context().preferences)}) {
        addHeaderTool(tool);
    }
}

void ChallengePage::addEnding() {
    const bool isLast = index_ + 1 == std::ssize(builtInChallenges());
    again_ = makeButton("again", tr("Try again"));
    next_ = makeButton("next", isLast ? tr("See all") : tr("Next"));
    connect(again_, &QPushButton::clicked, this, [this] { open(index_); });
    connect(next_, &QPushButton::clicked, this, [this, isLast] { isLast ? goBack() : open(index_ + 1); });
    stars_->setObjectName("stars");
    remark_->setObjectName("remark");
    remark_->setAlignment(Qt::AlignHCenter);
    QVBoxLayout* column = makeColumn({stars_, remark_, makeBox(makeRow({again_, next_}))});
    column->setAlignment(stars_, Qt::AlignHCenter);
    ending_ = makeBox(column);
    display_->controls().addWidget(ending_);
    ending_->hide();
}

void ChallengePage::open(int index) {
    setCovered(true); // The page lingers until the event loop deletes it, and its foes must not play on.
    context().navigator.replace(new ChallengePage(context(), index));
}

void ChallengePage::goBack() {
    setCovered(true);
    Page::goBack();
}

void ChallengePage::setCovered(bool covered) {
    session_.setPaused(covered || session_.verdict() != Verdict::Open);
}

void ChallengePage::keyPressEvent(QKeyEvent* event) {
    if (!controls_->takeKey(*event)) {
        Page::keyPressEvent(event);
    }
}

void ChallengePage::showState() {
    const int turn = session_.turns() + (session_.awaitsPerson() ? 1 : 0);
    turns_->setText(tr("Turn %1 · par %2").arg(turn).arg(challenge_.par));
    turns_->setHue(turn > challenge_.par ? std::optional(Hue::Red) : std::nullopt);
    lesson_->setText(ChallengeWording::of(challenge_.lesson));
    lesson_->setHue(std::nullopt);
    hint_->setEnabled(session_.awaitsPerson());
    undo_->setEnabled(record().canUndo());
    if (session_.verdict() != Verdict::Open) {
        showEnding();
    }
}

void ChallengePage::showEnding() {
    const bool won = session_.verdict() == Verdict::Won;
    session_.setPaused(true); // Two foes may be left.
    stars_->setEarned(session_.stars());
    // The stars take the room of the lesson, which after a defeat is worth reading again.
    stars_->setVisible(won);
    lesson_->setVisible(!won);
    remark_->setText(remarkOnEnding());
    QPushButton* likeliest = won ? next_ : again_;
    setButtonRole(*likeliest, ButtonRole::Primary);
    controls_->hide();
    ending_->show();
    likeliest->setFocus();
    announce(*this, stars_->text() + ". " + remark_->text());
}

QString ChallengePage::remarkOnEnding() const {
    return std::array{tr("“Danger” marks their reach."),
                      tr("Win in %n turn(s) for more stars.", nullptr, challenge_.par),
                      tr("Par! Do it without a hint for the third star."),
                      tr("Perfect: it cannot be done faster.")}[session_.stars()];
}

// Bad news from a hint stands in for the lesson until the next turn.
void ChallengePage::showForesight(int turns) {
    if (turns == 0 || turns > challenge_.par) {
        lesson_->setText(turns == 0 ? tr("No win is near from here. Undo, or try again.")
                                    : tr("You can still win, but no longer in par."));
        lesson_->setHue(Hue::Red);
        announce(*this, lesson_->text());
    }
}

} // namespace triada::arena
