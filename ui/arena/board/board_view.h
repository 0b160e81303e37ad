#pragma once

#include "core/arena/record.h"
#include "services/common/clock.h"
#include "ui/arena/board/board_painter.h"
#include "ui/common/accessibility.h"

#include <memory>
#include <optional>

namespace triada::arena {

// Shows a scene and reports what the mouse or the keyboard picks. Animation follows the scene and never delays input.
class BoardView : public CellWidget {
    Q_OBJECT

public:
    // The record, which gives the heroes' names, must outlive the view.
    BoardView(const Record& record, Clock& clock);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    void setScene(Scene scene);
    // Plays what takes the scene now shown to the next one, `speedPercent` as fast as usual. Set that scene afterwards.
    void animate(const Events& events, int speedPercent = 100);
    void stopAnimation();

    // The cell under the mouse or the keyboard.
    [[nodiscard]] Cell pointed() const { return pointed_; }
    void pointAt(Cell cell);
    [[nodiscard]] QRect rectOf(Cell cell) const { return BoardGeometry(size()).rectOf(cell); }

    [[nodiscard]] int cellCount() const override { return boardSize * boardSize; }
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;
    [[nodiscard]] int currentCell() const override { return pointed_.y * boardSize + pointed_.x; }
    void activateCell(int cell) override;

signals:
    void pointerMoved();
    void cellPicked(triada::arena::Cell cell);
    void takeBackRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Millis elapsed() const { return (clock_.now() - animationStart_) * speedPercent_ / 100; }
    void nextFrame();

    const Record& record_;
    Clock& clock_;
    Scene scene_;
    Cell pointed_;
    std::optional<BoardPainter> painter_;
    std::optional<TurnAnimation> animation_;
    Millis animationStart_{};
    int speedPercent_ = 100;
    std::unique_ptr<Alarm> frameAlarm_;
};

} // namespace triada::arena
