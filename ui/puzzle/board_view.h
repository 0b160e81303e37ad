#pragma once

#include "core/puzzle/lesson.h"
#include "ui/puzzle/board_display.h"

namespace triada::puzzle {

// The board that is played: it takes the mouse, and shows hints, ticks, a lesson's marks and the pause.
class BoardView : public BoardDisplay {
    Q_OBJECT

public:
    enum class Mode { Playing, Paused, Watching };

    explicit BoardView(bool moveOnHover);

    void present(const Board& board, Mode mode, std::optional<Hint> hint = std::nullopt);
    // Marks its tiles and where they go. From then on, only the tiles that it has finished count as in place.
    void showTask(const Task& task);

    [[nodiscard]] int cellCount() const override;
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] int currentCell() const override;
    void activateCell(int cell) override;

signals:
    void slideRequested(const Moves& moves);
    void resumeRequested();

protected:
    void paintBoard(QPainter& painter, const TilePainter& tiles) override;
    [[nodiscard]] std::optional<Hue> hueOf(Cell cell) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paintOverTiles(QPainter& painter, const TilePainter& tiles) const;
    void updateCursor();
    [[nodiscard]] std::span<const Placing> errand() const;
    [[nodiscard]] Moves slideUnderPointer() const;

    bool moveOnHover_;
    Mode mode_ = Mode::Playing;
    std::optional<Hint> hint_;
    std::optional<Task> task_;
    std::optional<Cell> hovered_;
};

} // namespace triada::puzzle
