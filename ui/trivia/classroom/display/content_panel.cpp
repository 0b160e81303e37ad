#include "ui/trivia/classroom/display/content_panel.h"

#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/look.h"
#include "ui/trivia/questions/shown_question.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int pictureLines = 6; // A picture is at least as high as this many letters.

int panelPadding(int pixels) {
    return pixels / 2;
}

} // namespace

ContentPanel::ContentPanel(const QString& name, Kind kind, SlidePictures& pictures, QWidget* parent)
    : PaintedLabel(name, parent), kind_(kind), pictures_(pictures) {}

void ContentPanel::setContent(const Content& content) {
    content_ = content;
    setText(spokenContent(content));
    setHidden(content.text.empty() && content.picture.empty());
    update();
}

void ContentPanel::setTextPixels(int pixels) {
    pixels_ = pixels;
    update();
}

QFont ContentPanel::fontAt(int pixels) const {
    return pixelFont(pixels, kind_ == Kind::Question ? QFont::Bold : QFont::Medium);
}

bool ContentPanel::hasPictureBeside(int width, int pixels) const {
    return !content_.picture.empty() && !content_.text.empty() && kind_ == Kind::Question && width > 16 * pixels;
}

int ContentPanel::textWidth(int width, int pixels) const {
    return (hasPictureBeside(width, pixels) ? width / 2 : width) - 3 * panelPadding(pixels);
}

int ContentPanel::textHeight(int width, int pixels) const {
    const QString text = QString::fromStdString(content_.text);
    return text.isEmpty() ? 0 : wrappedHeight(text, fontAt(pixels), textWidth(width, pixels));
}

int ContentPanel::heightFor(int width, int pixels) const {
    if (isHidden()) {
        return 0;
    }
    const int text = textHeight(width, pixels);
    const int picture = content_.picture.empty() ? 0 : pictureLines * pixels;
    return (hasPictureBeside(width, pixels) ? std::max(text, picture) : text + picture) + 2 * panelPadding(pixels);
}

void ContentPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int padding = panelPadding(pixels_);
    if (kind_ == Kind::Explanation) {
        const Tone& tone = theme().tone(theme().dark ? Hue::Blue : Hue::Amber);
        paintPanel(painter, rect(), 0.6 * pixels_, tone.soft, QPen(mix(tone.soft, tone.strong, 0.4), 2));
    } else {
        paintPanel(painter, rect(), 0.5 * pixels_, theme().surface, QPen(theme().border));
    }
    const QRectF inside = QRectF(rect()).marginsRemoved(QMarginsF(1.5, 1, 1.5, 1) * padding);
    QRectF text(inside.topLeft(), QSizeF(textWidth(width(), pixels_), inside.height()));
    if (hasPictureBeside(width(), pixels_)) {
        pictures_.paint(painter, inside.adjusted(text.width() + padding, 0, 0, 0), content_.picture);
    } else if (!content_.picture.empty()) {
        text.setHeight(textHeight(width(), pixels_));
        pictures_.paint(painter, inside.adjusted(0, text.height() + padding / 2.0, 0, 0), content_.picture);
    }
    painter.setFont(fontAt(pixels_));
    painter.setPen(theme().text);
    if (kind_ != Kind::Passage) {
        const qreal spare =
            text.width() - balancedWidth(QString::fromStdString(content_.text), painter.font(), qRound(text.width()));
        text.adjust(spare / 2, 0, -spare / 2, 0);
    }
    paintWrapped(painter, text, QString::fromStdString(content_.text),
                 kind_ == Kind::Passage ? Qt::AlignLeft : Qt::AlignHCenter);
}

} // namespace triada::trivia
