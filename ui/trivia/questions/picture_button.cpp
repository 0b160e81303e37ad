#include "ui/trivia/questions/picture_button.h"

#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"
#include "ui/trivia/questions/shown_question.h"

namespace triada::trivia {

PictureButton::PictureButton(QWidget* parent) : QAbstractButton(parent) {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Enlarge or shrink the picture"));
}

void PictureButton::showPictureOf(const Content& content) {
    if (content.picture != picture_.encoded()) {
        picture_ = PicturePainter(content.picture);
    }
    setChecked(false);
    setAccessibleName(spokenContent({{}, content.picture, content.pictureDescription}));
    setVisible(!sizeWithin({1, 1}).isEmpty());
    update();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (isChecked()) {
        paintPanel(painter, rect(), radius::card, theme().surface, QPen(theme().border));
    }
    picture_.paint(painter, rect());

    const QRectF badge(width() - 30, height() - 30, 26, 26);
    paintPanel(painter, badge, badge.width(), theme().surface, QPen(theme().border));
    paintIcon(painter, isChecked() ? Icon::Cross : Icon::Search, badge.adjusted(5, 5, -5, -5), theme().text);
    if (hasFocus()) {
        paintFocusRing(painter, rect(), spacing::tiny);
    }
}

} // namespace triada::trivia
