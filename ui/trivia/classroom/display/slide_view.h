#pragma once

#include "ui/common/context.h"
#include "ui/trivia/classroom/display/slide_pictures.h"

#include <QWidget>

namespace triada::trivia {

class AnswerTiles;
class ContentPanel;
class Headline;
class Scroller;

// A slide, with its text as large as the room allows. What does not fit at the smallest size scrolls.
class SlideView final : public QWidget {
    Q_OBJECT

public:
    SlideView(const Context& context, QWidget* parent);

    void setSlide(Slide slide);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    // The heights that the parts need with the question's text at one size.
    struct Fit {
        int pixels = 0;
        int question = 0;
        int instruction = 0;
        int tiles = 0;
        int explanation = 0;

        [[nodiscard]] int tilePixels() const;
        [[nodiscard]] int explanationPixels() const;
        [[nodiscard]] int gap() const { return pixels / 4; }
        [[nodiscard]] int height() const;
    };

    [[nodiscard]] Fit fitAt(int width, int pixels) const;
    void arrange();
    void arrangePassage(const QRect& box);
    void arrangeQuestion(const QRect& box);

    Slide slide_;
    SlidePictures pictures_;
    ContentPanel* passage_;
    Scroller* passageArea_;
    QWidget* sheet_ = new QWidget;
    Scroller* sheetArea_;
    ContentPanel* question_;
    Headline* instruction_;
    AnswerTiles* tiles_;
    ContentPanel* explanation_;
};

} // namespace triada::trivia
