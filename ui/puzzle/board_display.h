#pragma once

#include "core/puzzle/board.h"
#include "ui/common/accessibility.h"
#include "ui/puzzle/tile_painter.h"

#include <QVariantAnimation>

namespace triada::puzzle {

// Shows a board. The board changes at once, and the tiles then glide to where it says they are.
class BoardDisplay : public CellWidget {
    Q_OBJECT

public:
    BoardDisplay();

    void setBoard(const Board& board);
    void setFirstNumber(int firstNumber);
    // A null image for plain numbers.
    void setPicture(const QImage& picture, bool withNumbers);
    void setAnimated(bool animated) { animated_ = animated; }
    void cheer();

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] QString labelOf(Tile tile) const;

    // Only a board that is played is read out tile by tile.
    [[nodiscard]] int cellCount() const override { return 0; }
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;

    [[nodiscard]] QSize minimumSizeHint() const override { return {90, 90}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    virtual void paintBoard(QPainter& painter, const TilePainter& tiles);
    [[nodiscard]] virtual std::optional<Hue> hueOf(Cell cell) const;

    [[nodiscard]] TilePainter tilePainter() const;
    // Where the tile that belongs in `cell` is drawn just now.
    [[nodiscard]] QPointF placeShown(Cell cell, const TilePainter& tiles) const;

private:
    [[nodiscard]] qreal hopOf(Cell cell) const;
    const QPixmap& pictureFor(const TilePainter& tiles);

    Board board_;
    int firstNumber_ = 1;
    QImage picture_;
    QPixmap fittedPicture_;
    bool numbersOnPicture_ = false;
    bool animated_ = false;
    std::array<QPointF, Size::mostCells> glideStarts_; // By tile.
    QVariantAnimation glide_;
    QVariantAnimation cheer_;
};

} // namespace triada::puzzle
