#include "ui/puzzle/trick_diagram.h"

#include "ui/common/painting.h"
#include "ui/puzzle/tile_painter.h"

#include <algorithm>
#include <string_view>

namespace triada::puzzle {
namespace {

struct Sketch {
    std::string_view cells; // Row by row: A, B and C are the group's tiles, "." is any other, and "_" is the blank.
    Moves moves;            // Shown as keys.
};

struct Trick {
    Size size;
    std::vector<Sketch> sketches;
    std::size_t aim;
};

// The tricks for a pair are drawn for the end of a row.
Trick trickFor(Task::Kind kind) {
    using enum Direction;
    switch (kind) {
    case Task::Kind::Place:
        return {{2, 3}, {{".A_...", {Down, Left, Left, Up}}, {"_A....", {Right}}, {"A_....", {}}}, 2};
    case Task::Kind::Free:
    case Task::Kind::ParkAgain:
        return {{3, 2}, {{"BA_...", {}}, {"A._.B.", {}}, {"_A..B.", {}}}, kind == Task::Kind::Free ? 1U : 2U};
    case Task::Kind::Rotate:
        return {{2, 2}, {{"CAB_", {Left, Up}}, {"_ACB", {Right, Down}}, {"ABC_", {}}}, 2};
    default:
        const std::size_t aim = kind == Task::Kind::Park ? 0 : kind == Task::Kind::Bring ? 1 : 3;
        return {{2, 2}, {{".A..", {}}, {".A.B", {}}, {"_A.B", {Right, Down}}, {"AB._", {}}}, aim};
    }
}

} // namespace

TrickDiagram::TrickDiagram(Arrows arrows) : arrows_(arrows) {
    setObjectName("diagram");
}

void TrickDiagram::present(const Task& task, const QStringList& labels) {
    kind_ = task.kind;
    onItsSide_ = task.inLastRows && task.group.size() == 2;
    labels_ = labels;
    update();
}

void TrickDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (labels_.isEmpty()) {
        return;
    }
    QPainter painter(this);
    const Trick trick = trickFor(kind_);
    const Size size = onItsSide_ ? trick.size.transposed() : trick.size;
    const auto turned = [&](Cell cell) { return onItsSide_ ? trick.size.transposed(cell) : cell; };
    const qsizetype longestLabel = std::max(labels_.front().size(), labels_.back().size());
    const qreal share = width() / static_cast<qreal>(trick.sketches.size());
    for (std::size_t index = 0; index < trick.sketches.size(); ++index) {
        const Sketch& sketch = trick.sketches[index];
        const QRectF area(share * static_cast<qreal>(index), 0, share, height());
        const TilePainter tiles(size, area.marginsRemoved(QMarginsF() + spacing::tiny), longestLabel);
        tiles.paintTray(painter);
        Cell blank = 0;
        for (Cell cell = 0; cell < size.cells(); ++cell) {
            const char letter = sketch.cells[cell];
            const QPointF place = tiles.placeOf(turned(cell));
            if (letter == '_') {
                blank = turned(cell);
            } else if (letter == '.') {
                tiles.paintNumberTile(painter, place, {}, std::nullopt);
            } else {
                tiles.paintNumberTile(painter, place, labels_.at(letter - 'A'), groupHues.at(letter - 'A'));
            }
        }
        Hint keys{sketch.moves, arrows_};
        for (Direction& move : keys.moves) {
            move = onItsSide_ ? transposed(move) : move;
        }
        tiles.paintKeys(painter, blank, keys);
        if (index == trick.aim) {
            paintPanel(painter, tiles.tray().marginsAdded(QMarginsF() + 2), tiles.trayRadius() + 2, Qt::NoBrush,
                       QPen(theme().text, 2));
        }
    }
}

} // namespace triada::puzzle
