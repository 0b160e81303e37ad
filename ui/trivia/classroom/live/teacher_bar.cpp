#include "ui/trivia/classroom/live/teacher_bar.h"

#include "ui/common/keys.h"

#include <QShortcut>

namespace triada::trivia {

TeacherBar::TeacherBar(classroom::Classroom& classroom) : classroom_(classroom) {
    setLayout(makeRow({pupils_, lock_, pause_, addTime_, skip_, void_, typed_, nullptr, next_}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // Scaled up, it must not keep the window from shrinking.
    for (QPushButton* button : {pupils_, lock_, pause_, addTime_, skip_, void_, typed_}) {
        button->setFocusPolicy(Qt::TabFocus); // After a click, Enter still goes on.
        button->setCheckable(button != addTime_ && button != skip_);
    }
    new QShortcut(Qt::CTRL | Qt::Key_P, pause_, pause_, &QPushButton::click);
    new QShortcut(Qt::Key_Plus, addTime_, addTime_, &QPushButton::click);
    addTime_->setAccessibleName(tr("Add %n second(s)", nullptr, static_cast<int>(addedTime.count())));
    skip_->setToolTip(tr("Goes to the next question. This one will not count."));
    void_->setToolTip(tr("This question will count for nobody."));
    next_->setFont(fontFor(TextRole::Heading));
    next_->setToolTip(tr("%1, or a presenter's clicker").arg(keyName(Qt::Key_PageDown)));

    const auto command = [this](QPushButton* button, const std::function<void(quiz::Quiz&, bool)>& give) {
        connect(button, &QPushButton::clicked, this, [this, give](bool on) {
            give(classroom_.act(), on);
            emit commanded();
        });
    };
    command(lock_, &quiz::Quiz::setLocked);
    command(pause_, &quiz::Quiz::setPaused);
    command(addTime_, [](quiz::Quiz& quiz, bool) { quiz.addTime(addedTime); });
    command(skip_, [](quiz::Quiz& quiz, bool) { quiz.skip(); });
    command(void_,
            [](quiz::Quiz& quiz, bool on) { quiz.setVoid(quiz.record().current().value_or(quiz::QuestionId{}), on); });
}

void TeacherBar::refresh(bool lobbyShows, bool hasTypedAnswers) {
    const quiz::Record& record = classroom_.record();
    const quiz::Stage stage = record.stage();
    const bool devices = !classroom_.isShowOfHands();
    const bool asking = stage == quiz::Stage::Asking && !lobbyShows;
    const bool revealed = stage == quiz::Stage::Revealed && !lobbyShows;
    const auto offer = [this](QPushButton* button, bool applies) {
        if (!applies && button->hasFocus()) {
            next_->setFocus();
        }
        button->setVisible(applies);
    };
    offer(pupils_, devices && stage != quiz::Stage::Ended);
    offer(lock_, lobbyShows);
    offer(pause_, record.underWay() && (stage == quiz::Stage::Asking ||
                                        record.settings().pace == quiz::Pace::Automatic || classroom_.quiz().paused()));
    offer(addTime_, asking && record.settings().timed);
    offer(skip_, asking && record.together());
    offer(void_, revealed && devices);
    offer(typed_, revealed && hasTypedAnswers);
    lock_->setChecked(record.locked());
    pause_->setChecked(classroom_.quiz().paused());
    void_->setChecked(revealed && record.isVoid(record.current().value_or(quiz::QuestionId{})));
    next_->setText(nextText());
}

QString TeacherBar::nextText() const {
    const quiz::Record& record = classroom_.record();
    if (record.stage() == quiz::Stage::Ended) {
        return classroom_.isShowOfHands() ? tr("Close") : tr("See the report");
    }
    if (record.stage() == quiz::Stage::Lobby) {
        return tr("Start");
    }
    if (classroom_.quiz().paused()) {
        return tr("Go on");
    }
    if (!record.together()) {
        return record.settings().test ? tr("End the test") : tr("End the game");
    }
    if (record.stage() == quiz::Stage::Asking) {
        return tr("Show the answer");
    }
    return record.upcoming() ? tr("Next") : tr("Finish");
}

} // namespace triada::trivia
