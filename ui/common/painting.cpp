#include "ui/common/painting.h"

#include "ui/common/theme.h"

#include <QPainterPath>
#include <QtMath>

#include <algorithm>

namespace triada {

void paintPanel(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& edge) {
    const PainterSaver saver(painter);
    const qreal inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    const QRectF inner = box.adjusted(inset, inset, -inset, -inset);
    const qreal corner = std::max(0.0, std::min({radius - inset, inner.width() / 2, inner.height() / 2}));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(inner, corner, corner);
}

void paintFocusRing(QPainter& painter, const QRectF& box, qreal radius) {
    paintPanel(painter, box, radius, Qt::NoBrush, QPen(theme().text, 2));
}

void paintSparkle(QPainter& painter, QPointF centre, qreal reach, const QColor& color) {
    QPainterPath star(centre + QPointF(0, -reach));
    for (const QPointF tip : {QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0), QPointF(0, -reach)}) {
        star.quadTo(centre, centre + tip);
    }
    painter.fillPath(star, color);
}

void paintStar(QPainter& painter, QPointF centre, qreal reach, const QColor& fill, const QColor& edge) {
    QPolygonF outline;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal angle = qDegreesToRadians(36.0 * corner);
        outline << centre + QPointF(std::sin(angle), -std::cos(angle)) * reach * (corner % 2 == 0 ? 1 : 0.5);
    }
    const PainterSaver saver(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(reach > 0 ? QPen(edge, reach / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawPolygon(outline);
}

QPixmap tinted(QPixmap picture, const QColor& color) {
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), color);
    painter.end();
    return picture;
}

} // namespace triada
