#include "ui/trivia/questions/wrapped_text.h"

#include "services/typesetting/text_block.h"
#include "services/wording/spoken_text.h"
#include "ui/common/painting.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QScrollBar>
#include <QtMath>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int ringRoom = 3;

// A screen reader gets formulas in words.
class SpokenLabel : public QAccessibleWidget {
public:
    explicit SpokenLabel(QLabel* label) : QAccessibleWidget(label, QAccessible::StaticText), label_(label) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const QString given = QAccessibleWidget::text(kind);
        return spokenText(kind == QAccessible::Name && given.isEmpty() ? label_->text() : given);
    }

private:
    QLabel* label_;
};

QAccessibleInterface* makeSpokenLabel(const QString& className, QObject* object) {
    const bool wanted = className == WrappedLabel::staticMetaObject.className();
    return wanted ? new SpokenLabel(static_cast<QLabel*>(object)) : nullptr;
}

} // namespace

int wrappedHeight(const QString& text, const QFont& font, int width) {
    return qCeil(TextBlock(text, font, width).size().height());
}

int balancedWidth(const QString& text, const QFont& font, int width) {
    const TextBlock widest(text, font, width);
    const qreal longestWord = widest.unbrokenWidth();
    const int height = qCeil(widest.size().height());
    const int step = std::max(1, width / 16);
    while (width - step > longestWord && wrappedHeight(text, font, width - step) == height) {
        width -= step;
    }
    return width;
}

void paintWrapped(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment) {
    const TextBlock block(text, painter.font(), box.width(), alignment);
    block.paint(painter, box.topLeft() + QPointF(0, std::max(0.0, (box.height() - block.size().height()) / 2)));
}

WrappedLabel::WrappedLabel(const QString& text, TextRole role, QWidget* parent) : Label(text, role, parent) {
    QAccessible::installFactory(makeSpokenLabel); // Qt keeps it once.
}

int WrappedLabel::heightForWidth(int width) const {
    return wrappedHeight(text(), font(), width);
}

QSize WrappedLabel::sizeHint() const {
    return {20 * fontMetrics().averageCharWidth(), fontMetrics().height()};
}

QSize WrappedLabel::minimumSizeHint() const {
    return {fontMetrics().height(), fontMetrics().height()};
}

void WrappedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    paintWrapped(painter, rect(), text(), alignment());
}

Label* makeCentredText(const QString& text, TextRole role) {
    auto* label = new WrappedLabel(text, role);
    label->setAlignment(Qt::AlignHCenter);
    return label;
}

Scroller::Scroller(QWidget* content, QWidget* parent) : QScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void Scroller::setTabStop(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setFocusPolicy(accessibleName.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    setViewportMargins(QMargins() + (accessibleName.isEmpty() ? 0 : ringRoom));
}

bool Scroller::event(QEvent* event) {
    if (event->type() == QEvent::Paint && hasFocus()) {
        QPainter painter(this);
        paintFocusRing(painter, rect(), spacing::tiny);
    }
    return QScrollArea::event(event);
}

// The keys that a control inside it did not want are for the page.
void Scroller::keyPressEvent(QKeyEvent* event) {
    if (hasFocus()) {
        QScrollArea::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

bool Scroller::turnPage(bool forwards) {
    QScrollBar& bar = *verticalScrollBar();
    const int before = bar.value();
    const int step = viewport()->height() * 3 / 4; // The line at the edge shows on both pages.
    bar.setValue(before + (forwards ? step : -step));
    return bar.value() != before;
}

void Scroller::rewind() {
    verticalScrollBar()->setValue(0);
}

void bringIntoView(QWidget& widget) {
    for (QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<Scroller*>(parent)) {
            area->ensureWidgetVisible(&widget, 0, spacing::tiny);
            return;
        }
    }
}

} // namespace triada::trivia
