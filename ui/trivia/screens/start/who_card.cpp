#include "ui/trivia/screens/start/who_card.h"

#include "ui/common/painting.h"
#include "ui/trivia/screens/avatar.h"

#include <algorithm>
#include <array>
#include <vector>

namespace triada::trivia {
namespace {

constexpr int smallestPicture = 56;

// A creature on a canvas of 100×100.
struct Figure {
    int avatar;
    qreal x;
    qreal y;
    qreal size;
};

struct WhoLook {
    Hue hue;
    std::vector<Figure> figures; // From the back to the front.
    Icon emblem = Icon::None;
};

const WhoLook& lookOf(WhoCard::Who who) {
    static const std::array<WhoLook, 4> looks{
        {{Hue::Violet, {{12, 8, 6, 84}}},
         {Hue::Pink, {{1, 0, 8, 54}, {3, 46, 8, 54}, {2, 22, 40, 56}}},
         {Hue::Teal, {{11, 0, 44, 48}, {5, 52, 44, 48}}, Icon::Network},
         {Hue::Blue, {{0, 0, 16, 36}, {6, 32, 4, 36}, {7, 64, 16, 36}, {10, 6, 48, 44}, {9, 50, 48, 44}}}}};
    return looks.at(static_cast<std::size_t>(who));
}

} // namespace

WhoCard::WhoCard(Who who, const QString& title, const QString& remark)
    : who_(who), remark_(new Label(remark, TextRole::Muted)) {
    auto* heading = new Label(title, TextRole::Heading);
    heading->setWordWrap(false);
    remark_->setElided(true);
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QVBoxLayout* column = makeColumn({nullptr, makeRow({heading, {remark_, 1}}), buttons_, nullptr});
    column->setContentsMargins(smallestPicture + 2 * spacing::medium, spacing::small, spacing::medium, spacing::medium);
    setLayout(column);
    setAccessibleName(title);
}

QRectF WhoCard::pictureBox() const {
    const int side = std::max(smallestPicture, std::min(height() - 2 * spacing::medium, width() - 400));
    return {spacing::medium, (height() - side) / 2.0, static_cast<qreal>(side), static_cast<qreal>(side)};
}

void WhoCard::resizeEvent(QResizeEvent* /*event*/) {
    QMargins margins = layout()->contentsMargins();
    margins.setLeft(qRound(pictureBox().right()) + spacing::medium);
    layout()->setContentsMargins(margins);
}

void WhoCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const WhoLook& look = lookOf(who_);
    const Tone& tone = theme().tone(look.hue);
    paintPanel(painter, rect(), radius::card, tone.soft, QPen(mix(tone.soft, tone.strong, 0.3)));
    const QRectF box = pictureBox();
    const auto square = [&box](qreal x, qreal y, qreal size) {
        const qreal unit = box.width() / 100;
        return QRectF(box.topLeft() + QPointF(x, y) * unit, QSizeF(size, size) * unit);
    };
    paintIcon(painter, look.emblem, square(28, 2, 44), tone.strong);
    for (const Figure& figure : look.figures) {
        paintAvatar(painter, square(figure.x, figure.y, figure.size), figure.avatar, hueOfPlayer(figure.avatar));
    }
}

} // namespace triada::trivia
