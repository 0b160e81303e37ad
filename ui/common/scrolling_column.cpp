#include "ui/common/scrolling_column.h"

#include "ui/common/controls.h"
#include "ui/common/magnifier.h"

#include <QApplication>

#include <algorithm>

namespace triada {

ScrollingColumn::ScrollingColumn(QLayout* content, int maxWidth, QWidget* parent)
    : QScrollArea(parent), maxWidth_(maxWidth) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(makeBox(content));
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    whenFocusArrives(*this, [this](QWidget& now) {
        if (widget()->isAncestorOf(&now) && QApplication::mouseButtons() == Qt::NoButton) {
            ensureWidgetVisible(&now);
        }
    });
}

void ScrollingColumn::resizeEvent(QResizeEvent* event) {
    // Margins rather than a maximum width, so that wrapped text is measured at the width it really gets.
    const int margin = std::max(0, (viewport()->width() - qRound(maxWidth_ * magnificationOf(*this))) / 2);
    widget()->layout()->setContentsMargins(margin, 0, margin, 0);
    QScrollArea::resizeEvent(event);
}

} // namespace triada
