#pragma once

#include "ui/common/accessibility.h"
#include "ui/trivia/table/table_game.h"

namespace triada::trivia {

// Above the question: each player's plate, with points and buzzer key; or, alone, a dot for each question.
class SeatStrip final : public CellWidget {
    Q_OBJECT

public:
    explicit SeatStrip(TableGame& game);

    // Far apart on every common layout.
    [[nodiscard]] static Qt::Key buzzerOf(int seat);

    [[nodiscard]] int cellCount() const override;
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;
    void activateCell(int cell) override { game_.buzz(cell); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPlate(QPainter& painter, const QRectF& box, int seat) const;
    void paintDots(QPainter& painter) const;

    TableGame& game_;
};

} // namespace triada::trivia
