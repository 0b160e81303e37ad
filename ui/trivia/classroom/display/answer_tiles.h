#pragma once

#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/display/motion.h"
#include "ui/trivia/classroom/display/slide_pictures.h"

namespace triada::trivia {

// The boxes under a question. Once they have counts, each fills like a bar of a chart.
class AnswerTiles final : public CellWidget {
    Q_OBJECT

public:
    AnswerTiles(const Context& context, SlidePictures& pictures, QWidget* parent);

    void setSlide(const Slide& slide);
    [[nodiscard]] int heightFor(int width, int pixels) const { return bestGrid(width, pixels).height(); }
    // The rows share whatever the box has to spare.
    void place(const QRect& box, int pixels);

    [[nodiscard]] int cellCount() const override { return static_cast<int>(tiles_.size()); }
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Grid {
        int columns = 1;
        int gap = 0;
        int tileWidth = 0;
        std::vector<int> rows; // Their heights.

        [[nodiscard]] int height() const;
    };

    [[nodiscard]] Grid gridWith(int columns, int width, int pixels) const;
    [[nodiscard]] Grid bestGrid(int width, int pixels) const;
    // Returns the colour for text on it.
    QColor paintGround(QPainter& painter, const QRectF& box, const SlideTile& tile) const;
    void paintTile(QPainter& painter, const QRectF& box, const SlideTile& tile) const;
    void paintPart(QPainter& painter, const QRectF& box, const Content& part) const;

    SlidePictures& pictures_;
    std::vector<SlideTile> tiles_;
    int columns_ = 0;
    int answered_ = 0;
    int pixels_ = 16;
    Grid grid_;
    Motion bars_;
};

} // namespace triada::trivia
