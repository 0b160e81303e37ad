#pragma once

#include "core/arena/record.h"
#include "ui/common/accessibility.h"
#include "ui/common/icons.h"

#include <vector>

namespace triada::arena {

// Every hero with its health, in turn order.
class Roster : public CellWidget {
    Q_OBJECT

public:
    // Something more to tell of a hero, such as who is playing it.
    struct Badge {
        Icon picture = Icon::None;
        QString spoken;
    };

    // The record, which gives the heroes' names, must outlive the roster.
    explicit Roster(const Record& record);

    void setMatch(const Match& match);
    void setBadges(std::vector<Badge> badges); // By player.

    [[nodiscard]] int cellCount() const override { return static_cast<int>(match_.fighters().size()); }
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;
    void activateCell(int cell) override { emit heroPicked(cell); }

signals:
    void heroPicked(int player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    [[nodiscard]] int columns() const { return cellCount() > maxPlayers / 2 ? 2 : 1; }
    [[nodiscard]] int rows() const { return (cellCount() + columns() - 1) / columns(); }
    void paintHero(QPainter& painter, const Fighter& fighter) const;

    const Record& record_;
    Match match_;
    std::vector<Badge> badges_;
};

} // namespace triada::arena
