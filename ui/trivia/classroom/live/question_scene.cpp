#include "ui/trivia/classroom/live/question_scene.h"

#include "core/trivia/quiz/tally.h"
#include "ui/common/countdown_ring.h"
#include "ui/trivia/classroom/display/headline.h"
#include "ui/trivia/classroom/display/slide_view.h"
#include "ui/trivia/classroom/live/slides.h"
#include "ui/trivia/screens/play/scoreboard.h"

#include <utility>

namespace triada::trivia {

QuestionScene::QuestionScene(const Context& context, const classroom::Classroom& classroom)
    : context_(context),
      classroom_(classroom),
      number_(new Headline("questionNumber", this, Qt::AlignLeft)),
      ring_(new CountdownRing(this)),
      status_(new Headline("answeredCount", this, Qt::AlignRight)),
      slide_(new SlideView(context, this)),
      nextSecond_(context.clock.makeAlarm([this] { showTime(); })) {}

void QuestionScene::refresh() {
    const quiz::Record& record = classroom_.record();
    const quiz::QuestionId question = record.current().value_or(quiz::QuestionId{});
    const bool open = record.stage() == quiz::Stage::Asking;
    number_->setText(classroom_.quiz().paused()
                         ? tr("Paused")
                         : tr("Question %1 of %2").arg(indexOf(question) + 1).arg(record.questionCount()));
    number_->setHue(classroom_.quiz().paused() ? std::optional(Hue::Orange) : std::nullopt);
    status_->setText(status(question));
    status_->setHue(open ? Hue::Violet : Hue::Green);
    showTime();
    arrange();
    slide_->setSlide(open ? openSlide(record.dealt(question).shown()) : revealedSlide(record, question));
}

void QuestionScene::scroll(bool forwards) {
    slide_->scroll(forwards);
}

QString QuestionScene::status(quiz::QuestionId question) const {
    const quiz::Record& record = classroom_.record();
    const bool open = record.stage() == quiz::Stage::Asking;
    if (classroom_.isShowOfHands()) {
        return open ? tr("Hands up!") : QString();
    }
    return open ? tr("Answers: %1 of %2").arg(quiz::answeredCount(record, question)).arg(record.playerCount())
                : tr("Right: %1 of %2").arg(quiz::tallyOf(record, question).right).arg(record.playerCount());
}

void QuestionScene::showTime() {
    const auto countdown = classroom_.quiz().countdown(classroom_.now());
    ring_->setVisible(countdown.has_value());
    if (!countdown) {
        return;
    }
    const int seconds = wholeSeconds(countdown->left);
    ring_->count(seconds, wholeSeconds(countdown->limit));
    if (std::exchange(secondsShown_, seconds) == seconds + 1 && seconds > 0 && seconds <= CountdownRing::lastSeconds) {
        context_.sounds.play(Sound::Tick);
    }
    if (seconds > 0 && !classroom_.quiz().paused()) {
        nextSecond_->startAt(classroom_.now() + countdown->left - std::chrono::seconds(seconds - 1));
    }
}

void QuestionScene::arrange() {
    const int ring = height() / 7;
    const int gap = ring / 8;
    const int strip = ring_->isHidden() ? ring / 2 : ring;
    const QRect left(0, (strip - ring / 2) / 2, (width() - ring) / 2 - gap, ring / 2);
    number_->setGeometry(left);
    ring_->setGeometry((width() - ring) / 2, 0, ring, ring);
    status_->setGeometry(left.translated(width() - left.width(), 0));
    slide_->setGeometry(rect().adjusted(0, strip + gap, 0, 0));
}

} // namespace triada::trivia
