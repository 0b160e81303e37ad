#include "ui/trivia/classroom/display/slide_view.h"

#include "ui/trivia/classroom/display/answer_tiles.h"
#include "ui/trivia/classroom/display/content_panel.h"
#include "ui/trivia/classroom/display/headline.h"
#include "ui/trivia/classroom/display/look.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

constexpr int smallestPixels = 16;

// The scroll bar takes room only if the content is too tall.
int widthLeftIn(const Scroller& area, int neededHeight) {
    return area.width() - (neededHeight > area.height() ? area.verticalScrollBar()->sizeHint().width() : 0);
}

} // namespace

int SlideView::Fit::tilePixels() const {
    return std::max(smallestPixels, pixels * 4 / 5);
}

int SlideView::Fit::explanationPixels() const {
    return std::max(smallestPixels, pixels * 2 / 3);
}

int SlideView::Fit::height() const {
    int total = question;
    for (const int part : {instruction, tiles, explanation}) {
        total += part > 0 ? gap() + part : 0;
    }
    return total;
}

SlideView::SlideView(const Context& context, QWidget* parent)
    : QWidget(parent),
      passage_(new ContentPanel("passage", ContentPanel::Kind::Passage, pictures_, nullptr)),
      passageArea_(new Scroller(passage_, this)),
      sheetArea_(new Scroller(sheet_, this)),
      question_(new ContentPanel("questionText", ContentPanel::Kind::Question, pictures_, sheet_)),
      instruction_(new Headline("instruction", sheet_)),
      tiles_(new AnswerTiles(context, pictures_, sheet_)),
      explanation_(new ContentPanel("explanation", ContentPanel::Kind::Explanation, pictures_, sheet_)) {
    passageArea_->setWidgetResizable(false);
    sheetArea_->setWidgetResizable(false);
    instruction_->setHue(Hue::Violet);
}

void SlideView::setSlide(Slide slide) {
    if (slide == slide_) {
        return;
    }
    if (slide.passage != slide_.passage) {
        passageArea_->rewind();
    }
    sheetArea_->rewind();
    slide_ = std::move(slide);
    pictures_.load(slide_, [this] { update(); });
    passage_->setContent(slide_.passage.content());
    passageArea_->setHidden(slide_.passage.empty());
    question_->setContent(slide_.question);
    instruction_->setText(slide_.instruction);
    tiles_->setSlide(slide_);
    explanation_->setContent({.text = slide_.explanation});
    arrange();
}

SlideView::Fit SlideView::fitAt(int width, int pixels) const {
    Fit fit{.pixels = pixels, .question = question_->heightFor(width, pixels)};
    fit.instruction = slide_.instruction.isEmpty() ? 0 : std::max(22, slide_.tiles.empty() ? pixels : pixels * 3 / 4);
    fit.tiles = tiles_->heightFor(width, fit.tilePixels());
    fit.explanation = explanation_->heightFor(width, fit.explanationPixels());
    return fit;
}

void SlideView::arrange() {
    if (slide_.passage.empty()) {
        arrangeQuestion(rect());
        return;
    }
    const int gap = height() / 50;
    const int strip = passage_->heightFor(width(), height() / 22);
    if (strip < height() / 4) { // A short instruction goes above the question, and a reading beside it.
        arrangePassage(QRect(0, 0, width(), strip));
        arrangeQuestion(rect().adjusted(0, strip + gap, 0, 0));
    } else {
        arrangePassage(QRect(0, 0, width() / 2, height()));
        arrangeQuestion(rect().adjusted(width() / 2 + gap, 0, 0, 0));
    }
}

void SlideView::arrangePassage(const QRect& box) {
    const int pixels = largestFitting(smallestPixels, std::max(height() / 22, box.height() / 15), [&](int tried) {
        return passage_->heightFor(box.width(), tried) <= box.height();
    });
    passageArea_->setGeometry(box);
    const int across = widthLeftIn(*passageArea_, passage_->heightFor(box.width(), pixels));
    passage_->setTextPixels(pixels);
    passage_->resize(across, std::max(box.height(), passage_->heightFor(across, pixels)));
}

void SlideView::arrangeQuestion(const QRect& box) {
    const int pixels = largestFitting(smallestPixels, std::min(height() / 10, box.width() / 14),
                                      [&](int tried) { return fitAt(box.width(), tried).height() <= box.height(); });
    sheetArea_->setGeometry(box);
    Fit fit = fitAt(box.width(), pixels);
    const int across = widthLeftIn(*sheetArea_, fit.height());
    if (across != box.width()) {
        fit = fitAt(across, pixels);
    }
    // Room to spare goes to the question's picture, or else is shared with the tiles.
    const int spare = std::max(0, box.height() - fit.height());
    if (slide_.question.picture.empty()) {
        fit.tiles += std::min(spare * 2 / 3, fit.tiles);
    }
    fit.question += std::max(0, box.height() - fit.height());

    int top = 0;
    const auto next = [&](int tall) {
        const QRect place(0, tall > 0 ? top : 0, across, tall);
        top += tall > 0 ? tall + fit.gap() : 0;
        return place;
    };
    sheet_->resize(across, fit.height());
    question_->setTextPixels(pixels);
    question_->setGeometry(next(fit.question));
    instruction_->setGeometry(next(fit.instruction));
    instruction_->setVisible(fit.instruction > 0);
    tiles_->place(next(fit.tiles), fit.tilePixels());
    tiles_->setVisible(fit.tiles > 0);
    explanation_->setTextPixels(fit.explanationPixels());
    explanation_->setGeometry(next(fit.explanation));
}

} // namespace triada::trivia
