#include "ui/trivia/classroom/display/answer_tiles.h"

#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/content_panel.h"
#include "ui/trivia/classroom/display/look.h"
#include "ui/trivia/questions/answer_button.h"
#include "ui/trivia/questions/shown_question.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <algorithm>
#include <numeric>

namespace triada::trivia {
namespace {

using Mark = SlideTile::Mark;

constexpr Millis barTime{700};
constexpr int mostBarsInAColumn = 6;

bool hasPicture(const SlideTile& tile) {
    return std::ranges::any_of(tile.parts, [](const Content& part) { return !part.picture.empty(); });
}

// A tile from left to right, in multiples of its text's size: the badge, the parts, the verdict and the count.
struct TileMetrics {
    const SlideTile& tile;
    qreal pixels;

    [[nodiscard]] qreal left() const { return (tile.badge.isEmpty() ? 0.6 : 2.3) * pixels; }
    [[nodiscard]] qreal countWidth() const { return tile.count ? 2 * pixels : 0; }
    // Beside a picture, the count goes under the verdict.
    [[nodiscard]] bool stacked() const { return tile.count && hasPicture(tile); }
    [[nodiscard]] qreal right() const {
        return (tile.mark == Mark::Open ? 0.4 : 1.8) * pixels + (stacked() ? 0 : countWidth());
    }
    [[nodiscard]] qreal arrow() const { return 1.5 * pixels; }

    [[nodiscard]] qreal partWidth(qreal width) const {
        const qreal room = width - left() - right();
        return std::max(1.0, tile.parts.size() > 1 ? (room - arrow()) / 2 : room);
    }

    [[nodiscard]] int height(int width) const {
        qreal tallest = 1.3 * pixels;
        for (const Content& part : tile.parts) {
            const QString text = QString::fromStdString(part.text);
            const int lines =
                text.isEmpty() ? 0 : wrappedHeight(text, answerFont(qRound(pixels)), qRound(partWidth(width)));
            tallest = std::max(tallest, lines + (part.picture.empty() ? 0 : 3.5 * pixels));
        }
        return qRound(tallest + 0.6 * pixels);
    }
};

bool hasCounts(const std::vector<SlideTile>& tiles) {
    return !tiles.empty() && tiles.front().count;
}

} // namespace

int AnswerTiles::Grid::height() const {
    return std::max(0, std::reduce(rows.begin(), rows.end()) + gap * (static_cast<int>(rows.size()) - 1));
}

AnswerTiles::AnswerTiles(const Context& context, SlidePictures& pictures, QWidget* parent)
    : CellWidget(parent), pictures_(pictures), bars_(context, [this] { update(); }) {
    setObjectName("answerTiles");
    setAccessibleName(tr("Answers"));
}

void AnswerTiles::setSlide(const Slide& slide) {
    if (!hasCounts(tiles_) && hasCounts(slide.tiles)) {
        bars_.start(barTime);
    }
    tiles_ = slide.tiles;
    columns_ = slide.columns;
    answered_ = slide.answered;
}

AnswerTiles::Grid AnswerTiles::gridWith(int columns, int width, int pixels) const {
    Grid grid{.columns = columns, .gap = pixels / 3};
    grid.tileWidth = (width - (columns - 1) * grid.gap) / columns;
    grid.rows.resize((cellCount() + columns - 1) / columns);
    for (int cell = 0; cell < cellCount(); ++cell) {
        int& row = grid.rows[cell / columns];
        row = std::max(row, TileMetrics{tiles_[cell], static_cast<qreal>(pixels)}.height(grid.tileWidth));
    }
    return grid;
}

AnswerTiles::Grid AnswerTiles::bestGrid(int width, int pixels) const {
    Grid best = gridWith(std::max(columns_, 1), width, pixels);
    const bool pictured = std::ranges::any_of(tiles_, hasPicture);
    // Bars are easiest to compare one above the other.
    if (columns_ > 0 || (hasCounts(tiles_) && cellCount() <= mostBarsInAColumn && !pictured)) {
        return best;
    }
    const int most = std::min({cellCount(), cellCount() > mostBarsInAColumn ? 3 : 2, width / (9 * pixels)});
    for (int columns = 2; columns <= most; ++columns) {
        if (Grid grid = gridWith(columns, width, pixels); grid.height() < best.height()) {
            best = std::move(grid);
        }
    }
    return best;
}

void AnswerTiles::place(const QRect& box, int pixels) {
    pixels_ = pixels;
    grid_ = bestGrid(box.width(), pixels);
    const int spare = box.height() - grid_.height();
    for (int& row : grid_.rows) {
        row += spare / static_cast<int>(grid_.rows.size());
    }
    setGeometry(box);
    update();
}

QString AnswerTiles::cellName(int cell) const {
    const SlideTile& tile = tiles_.at(cell);
    QStringList parts;
    for (const Content& part : tile.parts) {
        parts << spokenContent(part);
    }
    QString name = (tile.badge.isEmpty() ? QString() : tile.badge + ". ") + parts.join(" → ");
    if (tile.mark == Mark::Right) {
        name = tr("Right: %1").arg(name);
    } else if (tile.mark == Mark::Near) {
        name = tr("Nearly: %1").arg(name);
    }
    return tile.count ? name + ", " + tr("%Ln pupil(s)", nullptr, *tile.count) : name;
}

QRect AnswerTiles::cellRect(int cell) const {
    const int row = cell / grid_.columns;
    if (row >= std::ssize(grid_.rows)) {
        return {};
    }
    QRect box(cell % grid_.columns * (grid_.tileWidth + grid_.gap),
              std::reduce(grid_.rows.begin(), grid_.rows.begin() + row) + row * grid_.gap, grid_.tileWidth,
              grid_.rows[row]);
    if (cell == cellCount() - 1 && !hasCounts(tiles_)) { // It leaves no hole. Bars must all be of one length.
        box.setRight(width() - 1);
    }
    return box;
}

void AnswerTiles::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (!tiles_[cell].parts.empty()) {
            paintTile(painter, cellRect(cell), tiles_[cell]);
        }
    }
}

QColor AnswerTiles::paintGround(QPainter& painter, const QRectF& box, const SlideTile& tile) const {
    const qreal corner = 0.5 * pixels_;
    const bool right = tile.mark == Mark::Right;
    const Tone& tone = brightTone(right ? Hue::Green : tile.hue.value_or(Hue::Violet));
    if (!tile.count && (right || (tile.hue && tile.mark == Mark::Open))) {
        paintBlock(painter, box, corner, tone.strong);
        return tone.onStrong;
    }
    paintPanel(painter, box, corner, right ? mix(tone.strong, Qt::white, 0.65) : theme().surface);
    if (tile.count) {
        const qreal share = bars_.progress({}, barTime) * *tile.count / std::max(answered_, 1);
        const PainterSaver saver(painter);
        painter.setClipRect(QRectF(box.topLeft(), QSizeF(share * box.width(), box.height())));
        paintPanel(painter, box, corner,
                   right ? tone.strong : mix(theme().surface, tone.strong, theme().dark ? 0.36 : 0.6));
    }
    paintPanel(painter, box, corner, Qt::NoBrush,
               right ? QPen(theme().success().strong, pixels_ / 9.0) : QPen(theme().border));
    if (right) {
        return tone.onStrong;
    }
    return tile.mark == Mark::Wrong && !tile.count ? theme().mutedText : theme().text;
}

void AnswerTiles::paintTile(QPainter& painter, const QRectF& box, const SlideTile& tile) const {
    const qreal unit = pixels_;
    const TileMetrics metrics{tile, unit};
    const QColor ink = paintGround(painter, box, tile);
    const auto square = [&](qreal left, qreal side) { return QRectF(left, box.center().y() - side / 2, side, side); };
    if (!tile.badge.isEmpty()) {
        const Tone& tone = brightTone(tile.hue.value_or(Hue::Violet));
        const bool onBright = ink == tone.onStrong;
        const QRectF badge = square(box.left() + 0.45 * unit, 1.35 * unit);
        paintPanel(painter, badge, 0.35 * unit, onBright ? tone.onStrong : tone.strong);
        paintLine(painter, badge, tile.badge, 0.85 * unit, onBright ? tone.strong : tone.onStrong, Qt::AlignHCenter);
    }
    QRectF place(box.left() + metrics.left(), box.top() + 0.3 * unit, metrics.partWidth(box.width()),
                 box.height() - 0.6 * unit);
    for (const Content& part : tile.parts) {
        if (&part != &tile.parts.front()) {
            paintIcon(painter, Icon::Right, square(place.left() - 1.3 * unit, unit), ink);
        }
        painter.setPen(ink);
        paintPart(painter, place, part);
        place.translate(place.width() + metrics.arrow(), 0);
    }
    const QRectF verdict = square(box.right() - metrics.right() + 0.15 * unit, 1.25 * unit)
                               .translated(0, metrics.stacked() ? -0.75 * unit : 0);
    if (tile.mark == Mark::Right) {
        paintPanel(painter, verdict, unit, lightTheme().success().strong);
        paintIcon(painter, Icon::Check, verdict.marginsRemoved(QMarginsF() + 0.15 * unit), Qt::white);
    } else if (tile.mark == Mark::Near) {
        paintLine(painter, verdict, "≈", 1.3 * unit, theme().warning().strong, Qt::AlignHCenter);
    } else if (tile.mark == Mark::Wrong) {
        paintIcon(painter, Icon::Cross, verdict.marginsRemoved(QMarginsF() + 0.15 * unit), theme().danger().strong);
    }
    if (metrics.stacked()) {
        paintLine(painter, verdict.translated(0, 1.5 * unit).adjusted(-0.2 * unit, 0, 0.2 * unit, 0),
                  QString::number(tile.count.value_or(0)), unit, ink, Qt::AlignHCenter);
    } else if (tile.count) {
        paintLine(painter, square(verdict.right() - 0.1 * unit, metrics.countWidth()), QString::number(*tile.count),
                  1.1 * unit, ink, Qt::AlignRight);
    }
}

void AnswerTiles::paintPart(QPainter& painter, const QRectF& box, const Content& part) const {
    const QString text = QString::fromStdString(part.text);
    painter.setFont(answerFont(pixels_));
    if (part.picture.empty()) {
        paintWrapped(painter, box, text, Qt::AlignLeft);
        return;
    }
    const int caption = text.isEmpty() ? 0 : wrappedHeight(text, painter.font(), qRound(box.width()));
    pictures_.paint(painter, box.adjusted(0, 0, 0, -caption), part.picture);
    paintWrapped(painter, box.adjusted(0, box.height() - caption, 0, 0), text, Qt::AlignHCenter);
}

} // namespace triada::trivia
