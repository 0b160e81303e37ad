#pragma once

#include "core/arena/tactics.h"

#include <QPointF>
#include <QRect>
#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace triada::arena {

// The cells marked out for a person who is choosing a move.
struct Marks {
    CellSet reach;
    CellSet firingSpots; // Those of `reach` from which an enemy can be struck.
    CellSet danger;

    bool operator==(const Marks&) const = default;
};

// A turn that could have been better. The better cell is the scene's `preview`.
struct Correction {
    Cell played;
    std::optional<PlayerId> betterTarget;
};

// All that the board shows.
struct Scene {
    Match match;
    Marks marks;
    std::optional<Cell> moved;   // Where the current hero stands while it may still take its move back.
    std::optional<Cell> preview; // The cell whose strikes are shown.
    std::optional<Cell> cursor;  // Where the mouse or the keyboard is.
    QString banner;              // The winner's.
    QString underBanner;         // For those at this screen, if they are not the winner.
    std::optional<Correction> correction;

    [[nodiscard]] Cell cellOf(const Fighter& fighter) const {
        return fighter.id == match.current().id ? moved.value_or(fighter.cell) : fighter.cell;
    }
    // The strikes to show from `preview`.
    [[nodiscard]] std::vector<Wound> strikes() const {
        std::vector<Wound> all = strikesFrom(match, preview.value());
        std::erase_if(all, [this](const Wound& one) { return correction && one.victim != correction->betterTarget; });
        return all;
    }
};

// Where the cells are in a widget. They are a whole number of pixels wide, so that their edges are sharp.
class BoardGeometry {
public:
    explicit BoardGeometry(QSize widget = {})
        : cell_(std::max(4, static_cast<int>(std::min(widget.width(), widget.height()) / (boardSize + 2 * rimCells)))),
          origin_((widget.width() - cell_ * boardSize) / 2, (widget.height() - cell_ * boardSize) / 2),
          widget_(widget) {}

    [[nodiscard]] int cell() const { return cell_; }
    [[nodiscard]] qreal rim() const { return std::min(origin_.x(), origin_.y()); }
    [[nodiscard]] QSize widget() const { return widget_; }
    [[nodiscard]] QRect rectOf(Cell cell) const {
        return {origin_ + QPoint(cell.x, cell.y) * cell_, QSize(cell_, cell_)};
    }
    [[nodiscard]] QRect insideRing(int ring) const {
        return {rectOf({ring, ring}).topLeft(), QSize(cell_, cell_) * (boardSize - 2 * ring)};
    }
    [[nodiscard]] QPointF centreOf(QPointF position) const { return origin_ + (position + QPointF(0.5, 0.5)) * cell_; }
    [[nodiscard]] QPointF centreOf(Cell cell) const { return centreOf(QPointF(cell.x, cell.y)); }
    [[nodiscard]] std::optional<Cell> cellAt(QPoint point) const {
        const QPoint inside = point - origin_;
        return insideRing(0).contains(point) ? std::optional(Cell{inside.x() / cell_, inside.y() / cell_})
                                             : std::nullopt;
    }
    bool operator==(const BoardGeometry&) const = default;

private:
    static constexpr qreal rimCells = 0.6;

    int cell_;
    QPoint origin_;
    QSize widget_;
};

} // namespace triada::arena
