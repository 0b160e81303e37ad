#pragma once

#include "ui/common/painted_label.h"
#include "ui/trivia/classroom/display/slide_pictures.h"

namespace triada::trivia {

// A text and its picture on a card: a question, its passage or its explanation. It is hidden while it has neither.
class ContentPanel final : public PaintedLabel {
    Q_OBJECT

public:
    enum class Kind { Question, Passage, Explanation };

    ContentPanel(const QString& name, Kind kind, SlidePictures& pictures, QWidget* parent);

    void setContent(const Content& content);
    void setTextPixels(int pixels);
    // 0 while it is hidden.
    [[nodiscard]] int heightFor(int width, int pixels) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont fontAt(int pixels) const;
    [[nodiscard]] bool hasPictureBeside(int width, int pixels) const;
    [[nodiscard]] int textWidth(int width, int pixels) const;
    [[nodiscard]] int textHeight(int width, int pixels) const;

    Kind kind_;
    SlidePictures& pictures_;
    Content content_;
    int pixels_ = 16;
};

} // namespace triada::trivia
