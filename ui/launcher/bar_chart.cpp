#include "ui/launcher/bar_chart.h"

#include "ui/common/painting.h"

#include <QPaintEvent>

#include <algorithm>

namespace triada {

BarChart::BarChart(std::vector<Bar> bars, Hue hue, QWidget* parent)
    : CellWidget(parent), bars_(std::move(bars)), hue_(hue) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    measureTexts();
}

void BarChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        measureTexts();
    }
    CellWidget::changeEvent(event);
}

void BarChart::measureTexts() {
    nameWidth_ = 0;
    figuresWidth_ = 0;
    for (const Bar& bar : bars_) {
        nameWidth_ = std::max(nameWidth_, fontMetrics().horizontalAdvance(bar.name) + 1);
        figuresWidth_ = std::max(figuresWidth_, fontMetrics().horizontalAdvance(figures(bar)) + 1);
    }
}

QString BarChart::figures(const Bar& bar) {
    return tr("%1% (%2 of %3)").arg(qRound(100.0 * bar.part / bar.whole)).arg(bar.part).arg(bar.whole);
}

QString BarChart::cellName(int cell) const {
    return bars_[cell].name + ": " + figures(bars_[cell]);
}

QRect BarChart::cellRect(int cell) const {
    return {0, cell * rowHeight(), width(), rowHeight()};
}

void BarChart::paintEvent(QPaintEvent* event) {
    const qreal thickness = fontMetrics().capHeight();
    QPainter painter(this);
    const int nameWidth = std::min(nameWidth_, width() * 2 / 5);
    const int lastRow = std::min(cellCount() - 1, event->rect().bottom() / rowHeight());
    for (int cell = event->rect().top() / rowHeight(); cell <= lastRow; ++cell) {
        const Bar& bar = bars_[cell];
        const QRectF row = cellRect(cell);
        painter.setPen(theme().text);
        painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(bar.name, Qt::ElideRight, nameWidth));
        painter.setPen(theme().mutedText);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, figures(bar));

        QRectF track(nameWidth + spacing::medium, row.center().y() - thickness / 2,
                     width() - nameWidth - figuresWidth_ - 2 * spacing::medium, thickness);
        paintPanel(painter, track, thickness / 2, theme().sunken);
        track.setWidth(track.width() * bar.part / bar.whole);
        paintPanel(painter, track, thickness / 2, theme().tone(hue_).strong);
    }
}

} // namespace triada
