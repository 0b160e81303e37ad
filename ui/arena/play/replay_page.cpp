#include "ui/arena/play/replay_page.h"

#include "ui/arena/play/pace.h"
#include "ui/arena/play/review_panel.h"
#include "ui/arena/text/review_text.h"
#include "ui/arena/text/rules_text.h"
#include "ui/common/keys.h"

#include <QKeyEvent>

namespace triada::arena {

ReplayPage::ReplayPage(const Context& context, Record record, std::optional<PlayerId> reviewed)
    : Page(context, tr("Replay")),
      record_(std::move(record)),
      display_(new MatchDisplay(context, record_)),
      alarm_(context.clock.makeAlarm([this] {
          slider_->setValue(shown_ + 1);
          setPlaying(mistakeShown() == nullptr);
      })) {
    setRules(RulesText::markdown());
    setHelpTopic(HelpTopic::Arena);
    body().addWidget(display_, 1);
    addControls();
    if (record_.setup().hasPeople()) {
        addReview(reviewed);
    }
    setFirstFocus(slider_);
    seek(0);
    setPlaying(true);
}

void ReplayPage::addControls() {
    slider_->setObjectName("turnSlider");
    slider_->setAccessibleName(tr("Turn"));
    slider_->setRange(0, record_.turnCount());
    slider_->setPageStep(static_cast<int>(record_.setup().players.size()));
    connect(slider_, &QSlider::valueChanged, this, &ReplayPage::seek);
    connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });

    QPushButton* previous = makeIconButton("previous", tr("Previous turn"), Icon::StepBack, ButtonRole::Normal);
    QPushButton* next = makeIconButton("next", tr("Next turn"), Icon::StepForward, ButtonRole::Normal);
    QPushButton* save = makeIconButton("save", withKey(tr("Save the match"), QKeySequence::Save), Icon::Save);
    save->setShortcut(QKeySequence::Save);
    connect(previous, &QPushButton::clicked, this, [this] { step(-1); });
    connect(next, &QPushButton::clicked, this, [this] { step(1); });
    connect(playPause_, &QPushButton::clicked, this, &ReplayPage::togglePlaying);
    connect(save, &QPushButton::clicked, display_, &MatchDisplay::saveAs);

    position_->setObjectName("position");
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    display_->controls().addWidget(slider_);
    display_->controls().addLayout(makeRow({previous, playPause_, next, {position_, 1}}, spacing::tiny));
    addHeaderTool(Pace::makePicker(context().preferences));
    addHeaderTool(save);
    addHeaderTool(makeMuteButton(context().preferences));
}

void ReplayPage::addReview(std::optional<PlayerId> reviewed) {
    review_ = new ReviewPanel(record_, reviewed);
    display_->controls().addWidget(review_);
    display_->letRosterGiveWay();
    connect(review_, &ReviewPanel::turnPicked, this, [this](int turns) {
        setPlaying(false);
        const QSignalBlocker blocker(slider_); // The turn may be the one shown already, and is still to be announced.
        slider_->setValue(turns);
        seek(turns);
    });
    connect(review_, &ReviewPanel::mistakesChanged, this, [this] {
        std::vector<int> turns;
        for (const Mistake& mistake : review_->mistakes()) {
            turns.push_back(mistake.turn);
        }
        slider_->setMarks(std::move(turns));
        present();
        if (const Mistake* mistake = mistakeShown()) {
            setPlaying(false);
            announce(*this, ReviewText::of(record_, *mistake));
        }
    });
}

const Mistake* ReplayPage::mistakeShown() const {
    return review_ != nullptr ? review_->current() : nullptr;
}

void ReplayPage::present() {
    Scene scene{record_.matchAfter(shown_)};
    if (const Mistake* mistake = mistakeShown()) {
        scene.preview = scene.match.current().cell + mistake->better.step;
        scene.correction = {record_.history()[shown_].to, mistake->better.target};
        if (mistake->reason.kind == Reason::Kind::OutOfReach) {
            scene.marks.danger = threatOf(scene.match, scene.match.fighter(mistake->reason.enemy));
        }
    }
    display_->present(std::move(scene), shown_);
    position_->setText(tr("Turn %1 of %2").arg(shown_).arg(record_.turnCount()));
}

void ReplayPage::seek(int turns) {
    const int before = std::exchange(shown_, turns);
    if (review_ != nullptr) {
        review_->showTurns(turns);
    }
    const Mistake* mistake = mistakeShown();
    const QString correction = mistake != nullptr ? ReviewText::of(record_, *mistake) : QString();
    if (turns == before + 1 && !slider_->isSliderDown()) {
        display_->perform(record_.history()[before], correction);
    } else {
        display_->board().stopAnimation();
        if (mistake != nullptr) {
            announce(*this, correction);
        }
    }
    present();
}

void ReplayPage::step(int turns) {
    setPlaying(false);
    slider_->setValue(shown_ + turns);
}

void ReplayPage::setPlaying(bool playing) {
    playing_ = playing && shown_ < record_.turnCount();
    if (playing_) {
        alarm_->startAt(context().clock.now() + Pace::turnInterval(context().preferences));
    } else {
        alarm_->stop();
    }
    playPause_->setIcon(icon(playing_ ? Icon::Pause : Icon::Play));
    playPause_->setAccessibleName(withKey(playing_ ? tr("Pause") : tr("Play"), Qt::Key_Space));
    playPause_->setToolTip(playPause_->accessibleName());
}

void ReplayPage::togglePlaying() {
    if (shown_ == record_.turnCount()) {
        slider_->setValue(0);
    }
    setPlaying(!playing_);
}

void ReplayPage::setCovered(bool /*covered*/) {
    setPlaying(false);
}

void ReplayPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        togglePlaying();
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace triada::arena
