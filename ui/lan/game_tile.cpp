#include "ui/lan/game_tile.h"

#include "ui/common/emblem.h"
#include "ui/common/painting.h"

namespace triada {

GameTile::GameTile(const QString& title, const QString& remark, Icon emblem, Hue hue)
    : emblem_(emblem), hue_(hue), title_(title), remark_(remark) {
    setObjectName("foundGame");
    setAccessibleName(title + ". " + remark);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize GameTile::minimumSizeHint() const {
    const int line = fontMetrics().height();
    return {11 * line, 4 * line};
}

void GameTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tone& tone = theme().tone(hue_);
    const QRectF box = rect().adjusted(4, 4, -4, -4);
    const bool lit = isEnabled() && (underMouse() || isDown());
    paintPanel(painter, box, radius::card, tone.soft, QPen(mix(tone.soft, tone.strong, lit ? 1 : 0.3), 2));
    if (hasFocus()) {
        paintFocusRing(painter, rect(), radius::card + 4);
    }
    const QRectF inside = box.adjusted(spacing::small, spacing::small, -spacing::medium, -spacing::small);
    paintDisc(painter, QRectF(inside.topLeft(), QSizeF(inside.height(), inside.height())), emblem_, tone);
    constexpr int arrow = 22;
    paintIcon(painter, Icon::Right, QRectF(inside.right() - arrow, inside.center().y() - arrow / 2.0, arrow, arrow),
              tone.strong);
    const QRectF texts = inside.adjusted(inside.height() + spacing::medium, 0, -arrow - spacing::small, 0);
    const auto write = [&](const QString& text, TextRole role, const QColor& color, Qt::Alignment side) {
        painter.setFont(fontFor(role));
        painter.setPen(color);
        painter.drawText(texts, side.toInt() | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(texts.width())));
    };
    write(title_, TextRole::Heading, theme().text, Qt::AlignTop);
    write(remark_, TextRole::Body, theme().mutedText, Qt::AlignBottom);
}

} // namespace triada
