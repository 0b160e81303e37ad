#include "ui/common/emblem.h"

#include "ui/common/painting.h"

namespace triada {

void paintDisc(QPainter& painter, const QRectF& box, Icon picture, const Tone& tone) {
    const qreal inset = 0.21 * box.width();
    paintPanel(painter, box, box.width(), tone.strong);
    paintIcon(painter, picture, box.adjusted(inset, inset, -inset, -inset), tone.onStrong);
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
    paintDisc(painter, box.adjusted(halo, halo, -halo, -halo), picture_, tone);
}

} // namespace triada
