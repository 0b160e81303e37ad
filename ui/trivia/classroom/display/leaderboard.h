#pragma once

#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/display/motion.h"
#include "ui/trivia/classroom/display/placing.h"

#include <vector>

namespace triada::trivia {

// The top five. Their points count up, and then they slide from their old places to the new.
class Leaderboard final : public CellWidget {
    Q_OBJECT

public:
    static constexpr int rows = 5;

    explicit Leaderboard(const Context& context);

    void setLeaders(std::vector<Placing> leaders);

    [[nodiscard]] int cellCount() const override { return static_cast<int>(leaders_.size()); }
    [[nodiscard]] QString cellName(int cell) const override { return leaders_.at(cell).spoken(); }
    [[nodiscard]] QRect cellRect(int cell) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    void paintRow(QPainter& painter, const QRectF& box, const Placing& leader) const;

    std::vector<Placing> leaders_;
    Motion motion_;
};

} // namespace triada::trivia
