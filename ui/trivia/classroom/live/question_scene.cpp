#include "ui/trivia/classroom/live/question_scene.h"

#include "core/trivia/quiz/tally.h"
#include "ui/trivia/classroom/display/headline.h"
#include "ui/trivia/classroom/display/slide_view.h"
#include "ui/trivia/classroom/live/slides.h"

namespace triada::trivia {

QuestionScene::QuestionScene(const Context& context, const classroom::Classroom& classroom)
    : classroom_(classroom),
      number_(new Headline("questionNumber", this, Qt::AlignLeft)),
      ring_(new CountdownRing(context.clock, this)),
      status_(new Headline("answeredCount", this, Qt::AlignRight)),
      slide_(new SlideView(context, this)) {
    connect(ring_, &CountdownRing::ticked, this, [this, &context] {
        if (isVisible()) { // Behind another scene, nothing stops the ring.
            context.sounds.play(Sound::Tick);
        }
    });
}

void QuestionScene::refresh() {
    const quiz::Record& record = classroom_.record();
    const quiz::QuestionId question = record.current().value_or(quiz::QuestionId{});
    const bool open = record.stage() == quiz::Stage::Asking;
    const bool paused = classroom_.quiz().paused();
    number_->setText(paused ? tr("Paused")
                            : tr("Question %1 of %2").arg(indexOf(question) + 1).arg(record.questionCount()));
    number_->setHue(paused ? std::optional(Hue::Orange) : std::nullopt);
    status_->setText(status(question));
    status_->setHue(open ? Hue::Violet : Hue::Green);
    const auto countdown = classroom_.quiz().countdown(classroom_.now());
    const auto [left, limit] = countdown.value_or(quiz::Countdown());
    ring_->setVisible(countdown.has_value());
    ring_->count(left, limit, !paused);
    arrange();
    slide_->setSlide(open ? openSlide(record.dealt(question).shown(), classroom_.isShowOfHands())
                          : revealedSlide(record, question));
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
