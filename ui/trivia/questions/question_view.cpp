#include "ui/trivia/questions/question_view.h"

#include "ui/trivia/questions/choice_panel.h"
#include "ui/trivia/questions/gaps_panel.h"
#include "ui/trivia/questions/matching_panel.h"
#include "ui/trivia/questions/ordering_panel.h"
#include "ui/trivia/questions/picture_button.h"
#include "ui/trivia/questions/typing_panel.h"

#include <QFontInfo>
#include <QKeyEvent>

#include <algorithm>

namespace triada::trivia {
namespace {

int smallestTextPixels() {
    return QFontInfo(fontFor(TextRole::Body)).pixelSize();
}

int nextSmaller(int pixels) {
    return std::max(smallestTextPixels(), pixels * 9 / 10);
}

} // namespace

QuestionView::QuestionView(QWidget* parent)
    : QWidget(parent),
      passage_(new TextCard(TextCard::Role::Passage, this)),
      stem_(new TextCard(TextCard::Role::Stem, this)) {
    setObjectName("questionView");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    passage_->hide();
    for (const TextCard* card : {passage_, stem_}) {
        connect(&card->picture(), &PictureButton::toggled, this, &QuestionView::arrange);
    }
}

AnswerPanel* QuestionView::makePanel(const ShownQuestion& question) {
    return visitType(
        question,
        [&](kinds::SingleChoice) -> AnswerPanel* { return new ChoicePanel(question, ChoicePanel::Picking::One); },
        [&](kinds::MultipleChoice) -> AnswerPanel* { return new ChoicePanel(question, ChoicePanel::Picking::Several); },
        [&](kinds::Numeric) -> AnswerPanel* { return new TypingPanel(question, TypingPanel::Typing::Number); },
        [&](kinds::Textual) -> AnswerPanel* { return new TypingPanel(question, TypingPanel::Typing::Text); },
        [&](kinds::Ordering) -> AnswerPanel* { return new OrderingPanel(question); },
        [&](kinds::Matching) -> AnswerPanel* { return new MatchingPanel(question); },
        [&](kinds::Gaps) -> AnswerPanel* { return new GapsPanel(question, stem_->text()); });
}

void QuestionView::open(const ShownQuestion& question) {
    lock();
    if (AnswerPanel* old = std::exchange(panel_, nullptr)) {
        old->hide();
        old->deleteLater(); // Its own click may have led here.
    }
    passage_->display(question.passage.content());
    passage_->setVisible(!question.passage.empty());
    stem_->display(question.content());
    panel_ = makePanel(question);
    panel_->setParent(this);
    connect(panel_, &AnswerPanel::answered, this, &QuestionView::answered);
    arrange();
    panel_->show();
}

void QuestionView::lock(const std::optional<Reply>& given) {
    holdFocus();
    if (panel_ != nullptr) {
        panel_->lock(given);
    }
}

void QuestionView::reveal(const Reveal& reveal) {
    lock();
    shrinkPictures();
    panel_->reveal(reveal);
    arrange();
}

void QuestionView::focusAnswer() {
    QWidget* first = panel_ != nullptr ? panel_->firstFocus() : nullptr;
    (first != nullptr ? first : this)->setFocus();
}

bool QuestionView::takeKey(const QKeyEvent& event) {
    if (panel_ == nullptr || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event.key() == Qt::Key_PageDown) {
        return passage_->area().turnPage(true) || stem_->area().turnPage(true) || panel_->turnPage(true);
    }
    if (event.key() == Qt::Key_PageUp) {
        return panel_->turnPage(false) || stem_->area().turnPage(false) || passage_->area().turnPage(false);
    }
    return (event.key() == Qt::Key_Escape && shrinkPictures()) || panel_->takeKey(event);
}

void QuestionView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

// The controls are made anew for each question, which puts them at the far end of the Tab chain.
bool QuestionView::focusNextPrevChild(bool next) {
    return (next && hasFocus() && panel_ != nullptr && panel_->focusFirstButton()) || QWidget::focusNextPrevChild(next);
}

QuestionView::Fit QuestionView::largestFit(QSize room) const {
    for (int pixels = std::max(smallestTextPixels(), std::min({width() / 25, room.width() / 19, room.height() / 11}));;
         pixels = nextSmaller(pixels)) {
        Fit fit{.pixels = pixels, .answerPixels = std::max(smallestTextPixels(), pixels * 7 / 10)};
        fit.card = stem_->heightFor(room.width(), pixels, room.height());
        fit.answers = panel_->heightFor(room.width(), fit.answerPixels);
        if (fit.height() <= room.height() || pixels == smallestTextPixels()) {
            return fit;
        }
    }
}

int QuestionView::answersHeight(const Fit& fit, QSize room) const {
    const int shared = room.height() - fit.gap();
    const int spare = shared - fit.card - fit.answers;
    if (spare < 0) {
        return std::min(fit.answers, std::max(shared * 11 / 20, shared - fit.card));
    }
    if (!stem_->picture().isHidden()) {
        return fit.answers;
    }
    return fit.answers + std::min(spare * 2 / 3, panel_->spareHeightFor(room.width(), fit.answerPixels));
}

// An instruction stands above the question, and a reading beside it where there is width. Returns the room that is
// left.
QRect QuestionView::arrangePassage() {
    if (passage_->isHidden()) {
        return rect();
    }
    int pixels = std::max(smallestTextPixels(), std::min(width() / 44, height() / 20));
    const int gap = pixels * 2 / 3;
    const int above = passage_->heightFor(width(), pixels, height());
    if (above <= height() / 5 || width() < 44 * smallestTextPixels()) {
        passage_->arrange({0, 0, width(), std::min(above, height() / 3)}, pixels, height());
        return rect().adjusted(0, passage_->height() + gap, 0, 0);
    }
    const int beside = width() * 2 / 5;
    const int leastPixels = std::max(smallestTextPixels(), pixels * 3 / 4);
    while (pixels > leastPixels && passage_->heightFor(beside, pixels, height()) > height()) {
        pixels = nextSmaller(pixels);
    }
    passage_->arrange({0, 0, beside, height()}, pixels, height());
    return rect().adjusted(beside + gap, 0, 0, 0);
}

void QuestionView::arrange() {
    if (panel_ == nullptr) {
        return;
    }
    const QRect room = arrangePassage();
    const Fit fit = largestFit(room.size());
    const int answers = answersHeight(fit, room.size());
    panel_->arrange(room.adjusted(0, room.height() - answers, 0, 0), fit.answerPixels);
    stem_->arrange(room.adjusted(0, 0, 0, -answers - fit.gap()), fit.pixels, room.height());
    for (TextCard* card : {passage_, stem_}) {
        if (card->picture().isChecked()) {
            card->arrange(rect(), fit.pixels, height());
            card->raise();
        }
    }
}

// Returns whether one was enlarged.
bool QuestionView::shrinkPictures() {
    const bool enlarged = passage_->picture().isChecked() || stem_->picture().isChecked();
    passage_->picture().setChecked(false);
    stem_->picture().setChecked(false);
    return enlarged;
}

// Qt would hand the keyboard to the next control on the page when the one that has it is hidden or disabled.
void QuestionView::holdFocus() {
    if (isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
}

} // namespace triada::trivia
