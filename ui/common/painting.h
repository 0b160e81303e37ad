#pragma once

#include <QPainter>

namespace triada {

class PainterSaver {
public:
    explicit PainterSaver(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~PainterSaver() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(PainterSaver)

private:
    QPainter& painter_;
};

// A smooth rounded rectangle whose edge lies wholly inside `box`.
void paintPanel(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& edge = Qt::NoPen);

// How every painted widget shows that it has the keyboard.
void paintFocusRing(QPainter& painter, const QRectF& box, qreal radius);
// A four-pointed star with curved sides.
void paintSparkle(QPainter& painter, QPointF centre, qreal reach, const QColor& color);
// A five-pointed star, as an award.
void paintStar(QPainter& painter, QPointF centre, qreal reach, const QColor& fill, const QColor& edge);

// The picture's shape in one colour.
[[nodiscard]] QPixmap tinted(QPixmap picture, const QColor& color);

} // namespace triada
