#include "ui/trivia/questions/text_card.h"

#include "ui/common/painting.h"
#include "ui/trivia/questions/answer_button.h"
#include "ui/trivia/questions/picture_button.h"

#include <QtMath>

#include <algorithm>
#include <utility>

namespace triada::trivia {

void FillableText::fillGaps(std::vector<Filler> fillers) {
    for (const Filler& old : std::exchange(fillers_, std::move(fillers))) {
        old.control->hide();
        old.control->deleteLater(); // Its own key may have led here.
    }
    for (const Filler& filler : fillers_) {
        filler.control->setParent(this);
    }
    updateGeometry();
    placeFillers();
}

TextBlock FillableText::block(const QFont& font, int width) const {
    std::vector<QSizeF> sizes;
    std::ranges::transform(fillers_, std::back_inserter(sizes), &Filler::ems);
    return {text(), font, static_cast<qreal>(width), alignment(), sizes};
}

int FillableText::heightForWidth(int width) const {
    return qCeil(block(font(), width).size().height());
}

QPointF FillableText::originOf(const TextBlock& block) const {
    return {0, std::max(0.0, (height() - block.size().height()) / 2)};
}

void FillableText::placeFillers() {
    update();
    if (fillers_.empty()) {
        return;
    }
    const TextBlock lines = block(font(), width());
    const std::vector<QRectF> gaps = lines.gapRects();
    for (std::size_t index = 0; index < fillers_.size(); ++index) {
        QWidget& control = *fillers_[index].control;
        control.setVisible(index < gaps.size()); // An unfinished draft may have more gaps than its text.
        if (index < gaps.size()) {
            control.setFont(answerFont(std::max(1, qRound(gaps[index].height() / fillers_[index].ems.height()))));
            control.setGeometry(gaps[index].translated(originOf(lines)).toRect());
        }
    }
}

void FillableText::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const TextBlock lines = block(font(), width());
    lines.paint(painter, originOf(lines));
}

TextCard::TextCard(Role role, QWidget* parent)
    : QWidget(parent),
      role_(role),
      picture_(new PictureButton(this)),
      text_(new FillableText),
      area_(new Scroller(text_, this)) {
    text_->setObjectName(role == Role::Stem ? "questionText" : "passageText");
    picture_->setObjectName(role == Role::Stem ? "picture" : "passagePicture");
    picture_->hide();
}

void TextCard::display(const Content& content) {
    const QString words = QString::fromStdString(content.text);
    if (role_ == Role::Stem || words != text_->text()) {
        area_->rewind();
    }
    text_->setText(words);
    text_->fillGaps({});
    text_->setAlignment(isParagraph() ? Qt::AlignLeft : Qt::AlignHCenter);
    picture_->showPictureOf(content);
}

// A paragraph is hard to read in bold, or centred.
bool TextCard::isParagraph() const {
    return role_ == Role::Passage || text_->text().size() > 280;
}

QFont TextCard::fontAt(int textPixels) const {
    const QFont::Weight strong = text_->hasFillers() ? QFont::Medium : QFont::Bold;
    return pixelFont(textPixels, isParagraph() ? QFont::Normal : strong);
}

int TextCard::paddingAt(int textPixels) const {
    return role_ == Role::Stem ? textPixels * 2 / 3 : textPixels * 4 / 5;
}

int TextCard::heightFor(int width, int textPixels, int roomHeight) const {
    const int padding = paddingAt(textPixels);
    const bool pictured = !picture_->isHidden();
    const int picture = pictured ? picture_->sizeWithin({width / 2, roomHeight * 3 / 4}).width() + padding : 0;
    const int text = qCeil(text_->block(fontAt(textPixels), width - 2 * padding - picture).size().height());
    return std::max(text + 2 * padding, pictured ? roomHeight * 9 / 20 : 0);
}

QRect TextCard::placePicture(QRect inside, int padding, int roomHeight) {
    picture_->raise();
    if (picture_->isChecked()) {
        picture_->setGeometry(rect());
    } else if (role_ == Role::Passage && inside.width() < 2 * inside.height()) {
        const QSize size = picture_->sizeWithin({inside.width(), inside.height() / (text_->text().isEmpty() ? 1 : 2)});
        const int top = text_->text().isEmpty() ? (inside.height() - size.height()) / 2 : 0;
        picture_->setGeometry({inside.topLeft() + QPoint((inside.width() - size.width()) / 2, top), size});
        inside.setTop(std::min(inside.bottom(), picture_->geometry().bottom() + padding));
    } else {
        const QSize size = picture_->sizeWithin({width() / 2, std::min(inside.height(), roomHeight * 3 / 4)});
        picture_->setGeometry({inside.topLeft() + QPoint(0, (inside.height() - size.height()) / 2), size});
        inside.setLeft(inside.left() + size.width() + padding);
    }
    return inside;
}

void TextCard::arrange(const QRect& box, int textPixels, int roomHeight) {
    setGeometry(box);
    const int padding = paddingAt(textPixels);
    QRect inside = rect().adjusted(padding, padding, -padding, -padding);
    if (!picture_->isHidden()) {
        inside = placePicture(inside, padding, roomHeight);
    }
    text_->setFont(fontAt(textPixels));
    const bool fits = text_->heightForWidth(inside.width()) <= inside.height();
    if (fits && !isParagraph() && !text_->hasFillers()) {
        const int balanced = std::max(4 * textPixels, balancedWidth(text_->text(), text_->font(), inside.width()));
        const int margin = std::max(0, inside.width() - balanced) / 2;
        inside.adjust(margin, 0, -margin, 0);
    }
    if (role_ == Role::Passage) {
        area_->setTabStop(fits ? QString() : tr("Passage"));
    }
    area_->setGeometry(inside);
    text_->placeFillers();
}

void TextCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor fill =
        role_ == Role::Stem ? theme().surface : mix(theme().surface, theme().tone(Hue::Amber).soft, 0.45);
    paintPanel(painter, rect(), radius::card, fill, QPen(theme().border));
}

} // namespace triada::trivia
