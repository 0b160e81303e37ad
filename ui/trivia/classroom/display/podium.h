#pragma once

#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/display/motion.h"
#include "ui/trivia/classroom/display/placing.h"

#include <vector>

namespace triada::trivia {

// The end of a game: third place rises, then second, and after a drum roll the winner, under confetti.
class Podium final : public CellWidget {
    Q_OBJECT

public:
    static constexpr int steps = 3;

    explicit Podium(const Context& context);

    // The winner first. With nobody, a cup stands for the whole class.
    void setWinners(const QString& heading, std::vector<Placing> winners);
    void celebrate();

    [[nodiscard]] int cellCount() const override { return static_cast<int>(winners_.size()); }
    [[nodiscard]] QString cellName(int cell) const override { return winners_.at(cell).spoken(); }
    [[nodiscard]] QRect cellRect(int cell) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] qreal unit() const;
    [[nodiscard]] Millis entranceOf(int step) const;
    void showFrame();
    void paintStep(QPainter& painter, int step) const;
    void paintConfetti(QPainter& painter) const;

    Sounds& sounds_;
    std::vector<Placing> winners_;
    Millis soundedUntil_{};
    Motion motion_;
};

} // namespace triada::trivia
