#include "ui/trivia/screens/tile.h"

#include "ui/common/painting.h"

namespace triada::trivia {
namespace {

void paintDisc(QPainter& painter, const QRectF& box, Icon picture, const QColor& fill, const QColor& ink) {
    const qreal inset = 0.21 * box.width();
    paintPanel(painter, box, box.width(), fill);
    paintIcon(painter, picture, box.adjusted(inset, inset, -inset, -inset), ink);
}

} // namespace

Tile::Tile(const QString& name, Icon emblem, Hue hue) : emblem_(emblem), hue_(hue) {
    setObjectName(name);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Tile::setTexts(const QString& title, const QString& remark) {
    title_ = title;
    remark_ = remark;
    setAccessibleName(title + ". " + remark);
    update();
}

QSize Tile::minimumSizeHint() const {
    const int line = fontMetrics().height();
    return {11 * line, 4 * line};
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tone& tone = theme().tone(hue_);
    const QRectF box = rect().adjusted(4, 4, -4, -4);
    const bool lit = isEnabled() && (underMouse() || isDown());
    paintPanel(painter, box, radius::card, tone.soft, QPen(mix(tone.soft, tone.strong, lit ? 1 : 0.3), 2));
    if (hasFocus()) {
        paintFocusRing(painter, rect(), radius::card + 4);
    }
    const QRectF inside = box.adjusted(spacing::small, spacing::small, -spacing::medium, -spacing::small);
    paintDisc(painter, QRectF(inside.topLeft(), QSizeF(inside.height(), inside.height())), emblem_, tone.strong,
              tone.onStrong);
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

Emblem::Emblem(Icon picture, Hue hue, int diameter) : picture_(picture), hue_(hue) {
    setMinimumSize(diameter, diameter / 3); // It is the first to give way in a low window.
    setMaximumHeight(diameter);
}

void Emblem::setLook(Icon picture, Hue hue) {
    picture_ = picture;
    hue_ = hue;
    update();
}

void Emblem::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tone& tone = theme().tone(hue_);
    const QRectF box((width() - height()) / 2.0, 0, height(), height());
    const qreal halo = box.width() / 10;
    paintPanel(painter, box, box.width(), withAlpha(tone.strong, 0.16));
    paintDisc(painter, box.adjusted(halo, halo, -halo, -halo), picture_, tone.strong, tone.onStrong);
}

} // namespace triada::trivia
