#pragma once

#include "core/trivia/questions/draft.h"
#include "services/typesetting/text_block.h"
#include "ui/trivia/questions/wrapped_text.h"

namespace triada::trivia {

class PictureButton;

// A text whose gaps may hold controls, which flow with the words.
class FillableText : public WrappedLabel {
    Q_OBJECT

public:
    struct Filler {
        QWidget* control;
        QSizeF ems;
    };

    // It takes the controls over, and deletes those that it had.
    void fillGaps(std::vector<Filler> fillers);
    [[nodiscard]] bool hasFillers() const { return !fillers_.empty(); }
    void placeFillers();

    [[nodiscard]] TextBlock block(const QFont& font, int width) const;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { placeFillers(); }

private:
    [[nodiscard]] QPointF originOf(const TextBlock& block) const;

    std::vector<Filler> fillers_;
};

// A question's own text, or the passage that it belongs to, with its picture. What does not fit scrolls.
class TextCard : public QWidget {
    Q_OBJECT

public:
    enum class Role { Stem, Passage };

    TextCard(Role role, QWidget* parent);

    // The same text again stays scrolled to where it was, so that a reading is not lost between its questions.
    void display(const Content& content);
    [[nodiscard]] FillableText& text() const { return *text_; }
    [[nodiscard]] Scroller& area() const { return *area_; }
    [[nodiscard]] PictureButton& picture() const { return *picture_; }

    // The room is that of the whole question, of which a picture takes its share.
    [[nodiscard]] int heightFor(int width, int textPixels, int roomHeight) const;
    void arrange(const QRect& box, int textPixels, int roomHeight);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isParagraph() const;
    [[nodiscard]] QFont fontAt(int textPixels) const;
    [[nodiscard]] int paddingAt(int textPixels) const;
    // Gives the picture its part of the inside, and returns the rest.
    [[nodiscard]] QRect placePicture(QRect inside, int padding, int roomHeight);

    Role role_;
    PictureButton* picture_;
    FillableText* text_;
    Scroller* area_;
};

} // namespace triada::trivia
