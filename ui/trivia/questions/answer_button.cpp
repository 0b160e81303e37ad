#include "ui/trivia/questions/answer_button.h"

#include "services/typesetting/text_block.h"
#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/trivia/questions/shown_question.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>
#include <utility>

namespace triada::trivia {
namespace {

bool isSolid(AnswerButton::Mark mark) {
    return mark == AnswerButton::Mark::Right || mark == AnswerButton::Mark::Wrong;
}

bool isJudged(AnswerButton::Mark mark) {
    return isSolid(mark) || mark == AnswerButton::Mark::Missed;
}

bool takesAClick(AnswerButton::Mark mark) {
    return !isJudged(mark) && mark != AnswerButton::Mark::Faded;
}

} // namespace

// A button's measures, from the size of its text. Its last row holds the badge, the text and the handle. The picture of
// a choice goes above that row, and that of a part of a pair in it.
struct AnswerButton::Metrics {
    Form form;
    Mark mark;
    int pixels;
    bool hasPicture;

    [[nodiscard]] bool isChoice() const { return form == Form::Choice || form == Form::Tickable; }
    [[nodiscard]] bool isKeyed() const { return isChoice() || form == Form::Movable || form == Form::Offer; }
    [[nodiscard]] bool hasBadge() const { return isKeyed() || isJudged(mark); }
    [[nodiscard]] bool hasHandle() const { return form == Form::Tickable || form == Form::Movable; }
    [[nodiscard]] bool pictureAbove() const { return hasPicture && isKeyed() && form != Form::Offer; }

    [[nodiscard]] int padding() const { return pixels / (form == Form::Gap ? 6 : isChoice() ? 2 : 5); }
    [[nodiscard]] int margin() const { return form == Form::Gap ? pixels / 3 : pixels * 7 / 10; }
    [[nodiscard]] int badge() const { return form == Form::Gap ? pixels : pixels * 8 / 5; }
    [[nodiscard]] int pictureHeight() const { return hasPicture ? pixels * (pictureAbove() ? 5 : 3) : 0; }
    [[nodiscard]] int pictureWidth() const { return hasPicture && !pictureAbove() ? 5 * pixels : 0; }
    [[nodiscard]] int left() const { return margin() + (hasBadge() ? badge() + margin() : 0); }
    [[nodiscard]] int right() const { return margin() + (hasHandle() ? badge() : 0); }
    [[nodiscard]] int textWidth(int width) const { return width - left() - pictureWidth() - right(); }

    [[nodiscard]] int rowHeight(const std::string& text, int width) const {
        const int lines = wrappedHeight(QString::fromStdString(text), answerFont(pixels), textWidth(width));
        return std::max({lines, badge(), pictureAbove() ? 0 : pictureHeight()}) + 2 * padding();
    }
};

QFont answerFont(int pixels) {
    return pixelFont(pixels, pixels < 17 ? QFont::Medium : QFont::DemiBold);
}

Hue hueOfChoice(int position) {
    constexpr std::array hues{Hue::Blue, Hue::Amber, Hue::Pink, Hue::Teal, Hue::Violet};
    return hues[static_cast<std::size_t>(position) % hues.size()];
}

AnswerButton::AnswerButton(const QString& name, Form form, Face face, Mark mark) : form_(form), mark_(mark) {
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCheckable(form == Form::Tickable || form == Form::Movable);
    setFace(std::move(face));
}

void AnswerButton::setFace(Face face) {
    face_ = std::move(face);
    if (face_.content.picture != picture_.encoded()) {
        picture_ = PicturePainter(face_.content.picture);
    }
    setMark(mark_);
}

void AnswerButton::setMark(Mark mark) {
    mark_ = mark;
    setChecked(mark == Mark::Picked);
    setAccessibleName(spokenName());
    const Qt::CursorShape hand = form_ == Form::Movable ? Qt::OpenHandCursor : Qt::PointingHandCursor;
    setCursor(takesAClick(mark) ? hand : Qt::ArrowCursor);
    update();
}

void AnswerButton::setPlace(const QString& place) {
    place_ = place;
    setAccessibleName(spokenName());
}

int AnswerButton::heightFor(int width, int textPixels) const {
    const auto heightOf = [&](const Content& content) {
        const Metrics metrics{form_, mark_, textPixels, !content.picture.empty()};
        return metrics.rowHeight(content.text, width) +
               (metrics.pictureAbove() ? metrics.pictureHeight() + metrics.padding() : 0);
    };
    return std::max(heightOf(face_.content), reserved_ == Content() ? 0 : heightOf(reserved_));
}

QSizeF AnswerButton::gapSizeFor(const std::string& text, Mark mark) {
    constexpr int pixels = 30;
    const Metrics metrics{Form::Gap, mark, pixels, false};
    const QSizeF words = TextBlock(QString::fromStdString(text), answerFont(pixels), 16 * pixels).size();
    // A font's widths do not scale exactly, so the words get some room to spare.
    return QSizeF(1.06 * words.width() + pixels / 2.0 + metrics.left() + metrics.right(),
                  words.height() + 2 * metrics.padding()) /
           pixels;
}

QString AnswerButton::spokenName() const {
    QString name = isEmpty() ? tr("Empty") : spokenContent(face_.content);
    if (mark_ == Mark::Right) {
        name = tr("Right answer: %1").arg(name);
    } else if (mark_ == Mark::Wrong) {
        name = tr("Wrong answer: %1").arg(name);
    } else if (mark_ == Mark::Missed) {
        name = tr("Right answer, not given: %1").arg(name);
    } else if (!face_.key.isEmpty()) {
        name = QString("%1. %2").arg(face_.key, name);
    }
    return place_.isEmpty() ? name : QString("%1: %2").arg(place_, name);
}

const Tone& AnswerButton::tone() const {
    if (isJudged(mark_)) {
        return mark_ == Mark::Wrong ? theme().danger() : theme().success();
    }
    return theme().tone(face_.hue);
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Metrics metrics{form_, mark_, std::max(font().pixelSize(), 1), !picture_.empty()};
    paintFrame(painter, (form_ == Form::Gap ? 0.4 : metrics.isChoice() ? 0.75 : 0.6) * metrics.pixels);

    QRect row = rect();
    if (metrics.pictureAbove()) {
        row.setTop(height() - metrics.rowHeight(face_.content.text, width()));
        picture_.paint(painter, QRect(QPoint(metrics.margin(), metrics.margin()),
                                      QPoint(width() - 1 - metrics.margin(), row.top() - 1)));
    } else if (metrics.hasPicture) {
        const int beside = face_.content.text.empty() ? metrics.textWidth(width()) : -metrics.margin();
        const QSize room(metrics.pictureWidth() + beside, height() - 2 * metrics.padding());
        picture_.paint(painter, QRect(QPoint(metrics.left(), metrics.padding()), room));
    }
    const QColor unjudged = mark_ == Mark::Faded || mark_ == Mark::Used ? theme().mutedText : theme().text;
    painter.setPen(isSolid(mark_) ? tone().onStrong : unjudged);
    paintWrapped(painter,
                 QRectF(metrics.left() + metrics.pictureWidth(), row.top(), metrics.textWidth(width()), row.height()),
                 answer(), form_ == Form::Gap ? Qt::AlignHCenter : Qt::AlignLeft);

    const QRectF badge(metrics.margin(), row.top() + (row.height() - metrics.badge()) / 2.0, metrics.badge(),
                       metrics.badge());
    if (metrics.hasBadge()) {
        paintBadge(painter, badge);
    }
    if (metrics.hasHandle()) {
        paintHandle(painter, badge.translated(width() - metrics.badge() - 1.6 * metrics.margin(), 0));
    }
}

void AnswerButton::paintFrame(QPainter& painter, qreal corner) const {
    // The slot that has the keyboard is the one that is lit, and needs no ring as well.
    const bool ringed = hasFocus() && focusProxy() == nullptr &&
                        !(mark_ == Mark::Picked && (form_ == Form::Slot || form_ == Form::Gap));
    const QRectF box = ringed ? rect().adjusted(4, 4, -4, -4) : rect();
    const qreal line = std::max(2.0, font().pixelSize() / 14.0);
    const bool lit = mark_ == Mark::Picked || (takesAClick(mark_) && (underMouse() || isDown()));
    const qreal border = lit ? 1.5 * line : line;
    if (isSolid(mark_)) {
        paintPanel(painter, box, corner, tone().strong);
    } else if (mark_ == Mark::Missed) {
        paintPanel(painter, box, corner, tone().soft, QPen(tone().strong, line, Qt::DashLine));
    } else if (form_ == Form::Caption) {
        paintPanel(painter, box, corner, theme().surface, QPen(lit ? theme().accent().strong : theme().border, border));
    } else if (isEmpty() && !lit) {
        paintPanel(painter, box, corner, theme().sunken, QPen(theme().outline, 0.75 * line, Qt::DashLine));
    } else if (mark_ == Mark::Faded || (mark_ == Mark::Used && !lit)) {
        paintPanel(painter, box, corner, theme().background, QPen(theme().border, line));
    } else {
        const bool lifted = form_ == Form::Movable && mark_ == Mark::Picked;
        paintPanel(painter, box, corner, mix(tone().soft, tone().strong, lifted ? 0.22 : 0),
                   QPen(mix(tone().soft, tone().strong, lit ? 1 : 0.3), border));
    }
    if (ringed) {
        paintFocusRing(painter, rect(), corner + 4);
    }
}

void AnswerButton::paintBadge(QPainter& painter, const QRectF& box) const {
    if (isJudged(mark_)) {
        const qreal inset = box.width() / 8;
        paintPanel(painter, box, box.width(), isSolid(mark_) ? tone().onStrong : tone().strong);
        paintIcon(painter, mark_ == Mark::Wrong ? Icon::Cross : Icon::Check, box.adjusted(inset, inset, -inset, -inset),
                  isSolid(mark_) ? tone().strong : tone().onStrong);
        return;
    }
    const bool faded = mark_ == Mark::Faded || mark_ == Mark::Used;
    const qreal inset = face_.key.isEmpty() ? 0.3 * box.width() : 0;
    paintPanel(painter, box.adjusted(inset, inset, -inset, -inset), 0.3 * box.width(),
               faded ? theme().sunken : tone().strong);
    painter.setFont(pixelFont(0.56 * box.height()));
    painter.setPen(faded ? theme().mutedText : tone().onStrong);
    painter.drawText(box, Qt::AlignCenter, face_.key);
}

// A box to tick, or a grip to drag by.
void AnswerButton::paintHandle(QPainter& painter, const QRectF& box) const {
    const qreal unit = box.width() / 8;
    if (!takesAClick(mark_)) {
        return;
    }
    if (form_ == Form::Movable) {
        for (const qreal row : {2.2, 3.7, 5.2}) {
            paintPanel(painter, QRectF(box.left() + 2 * unit, box.top() + row * unit, 4.5 * unit, 0.6 * unit), unit,
                       tone().strong);
        }
        return;
    }
    const QRectF tick = box.adjusted(unit, unit, -unit, -unit);
    paintPanel(painter, tick, 1.5 * unit, isChecked() ? tone().strong : theme().surface, QPen(tone().strong, unit / 2));
    if (isChecked()) {
        paintIcon(painter, Icon::Check, tick.adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2), tone().onStrong);
    }
}

// A screen reader toggles a button without clicking it.
void AnswerButton::checkStateSet() {
    if (isCheckable() && isChecked() != (mark_ == Mark::Picked)) {
        click();
        setChecked(mark_ == Mark::Picked);
    }
}

// The second half of a double click on Play must not answer the first question. Elsewhere it is just a quick click.
void AnswerButton::mouseDoubleClickEvent(QMouseEvent* event) {
    if (form_ != Form::Choice) {
        mousePressEvent(event);
    }
}

void AnswerButton::keyPressEvent(QKeyEvent* event) {
    const bool enterPicks = form_ == Form::Choice || form_ == Form::Offer; // Elsewhere it sends the reply.
    if (enterPicks && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        click();
    } else if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else {
        event->ignore(); // The arrows move through the grid, not along the Tab chain.
    }
}

} // namespace triada::trivia
