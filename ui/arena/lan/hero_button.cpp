#include "ui/arena/lan/hero_button.h"

#include "ui/common/painting.h"
#include "ui/common/theme.h"

namespace triada::arena {

HeroButton::HeroButton(const QString& name) {
    setObjectName(name);
    portrait_->setParent(this);
    setCheckable(true);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMaximumHeight(2 * HeroButton::minimumSizeHint().height());
}

void HeroButton::setLook(Look look) {
    look_ = std::move(look);
    setAccessibleName(look_.remark.isEmpty() ? look_.title : look_.title + ". " + look_.remark);
    portrait_->setVisible(look_.colors.has_value());
    portrait_->setHero(look_.heroClass, look_.colors.value_or(0));
    update();
}

void HeroButton::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int inset = 7;
    const int side = std::min(height() - 2 * inset, width() / 4);
    portrait_->setFixedSize(side, side);
    portrait_->move(inset, (height() - side) / 2);
}

QSize HeroButton::minimumSizeHint() const {
    const int line = fontMetrics().height();
    return {9 * line, 2 * line + spacing::large};
}

void HeroButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF box = rect().adjusted(3, 3, -3, -3);
    constexpr int corner = radius::control + 3;
    if (!look_.colors) {
        paintPanel(painter, box, corner, Qt::NoBrush,
                   QPen(mix(theme().border, theme().outline, 0.5), 1.5, Qt::DashLine));
        painter.setPen(theme().mutedText);
        painter.drawText(box, Qt::AlignCenter, look_.title);
        return;
    }
    const bool lit = isChecked() || (isEnabled() && underMouse());
    paintPanel(painter, box, corner, isChecked() ? theme().accent().soft : theme().surface,
               lit ? QPen(theme().accent().strong, 2) : QPen(theme().border));
    if (hasFocus()) {
        paintFocusRing(painter, rect(), corner + 3);
    }
    QRectF texts = box;
    texts.setLeft(portrait_->geometry().right() + spacing::small);
    texts.setRight(box.right() - spacing::small);
    const bool roomy = height() > 3 * minimumSizeHint().height() / 2;
    const QRectF upper(texts.topLeft(), QSizeF(texts.width(), texts.height() / 2 + 1));
    constexpr qreal markSide = 18;
    if (look_.mark != Icon::None) {
        paintIcon(painter, look_.mark, {upper.right() - markSide, upper.bottom() - markSide, markSide, markSide},
                  look_.mark == Icon::Check ? theme().success().strong : theme().mutedText);
    }
    const auto write = [&painter](const QRectF& line, const QString& text, TextRole role, Qt::Alignment edge) {
        painter.setFont(fontFor(role));
        painter.drawText(line, edge.toInt() | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(line.width())));
    };
    painter.setPen(theme().text);
    write(upper.adjusted(0, 0, -markSide, 0), look_.title, roomy ? TextRole::Heading : TextRole::Strong,
          Qt::AlignBottom);
    texts.setTop(upper.bottom());
    painter.setPen(theme().mutedText);
    write(texts, look_.remark, roomy ? TextRole::Body : TextRole::Caption, Qt::AlignTop);
}

} // namespace triada::arena
