#include "ui/trivia/screens/card_art.h"

#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"

#include <QPainterPath>

namespace triada::trivia {
namespace {

const QColor artInk(0x2a2550);
const QColor artPaper(0xffffff);
const QColor artGold(0xffc53d);
const QColor artViolet(0x6a4be0);

void paintBubble(QPainter& painter) {
    const PainterSaver saver(painter);
    painter.translate(138, 76);
    painter.rotate(-5);
    QPainterPath bubble;
    bubble.setFillRule(Qt::WindingFill);
    bubble.addRoundedRect(QRectF(-92, -52, 184, 96), 24, 24);
    bubble.addPolygon(QPolygonF({{-30, 40}, {-62, 62}, {-58, 40}}));
    painter.fillPath(bubble.translated(0, 6), withAlpha(artInk, 0.18));
    painter.fillPath(bubble, artViolet);
    painter.setPen(artPaper);
    painter.setFont(pixelFont(78));
    painter.drawText(QRectF(-86, -52, 76, 96), Qt::AlignCenter, "?");
    paintPanel(painter, QRectF(-10, -26, 66, 11), 6, withAlpha(artPaper, 0.9));
    paintPanel(painter, QRectF(-10, -8, 78, 11), 6, withAlpha(artPaper, 0.6));
    paintPanel(painter, QRectF(-10, 10, 46, 11), 6, withAlpha(artPaper, 0.6));
}

void paintStopwatch(QPainter& painter) {
    const QRectF face(208, 20, 62, 62);
    paintPanel(painter, face.translated(0, 4), 31, withAlpha(artInk, 0.18));
    paintPanel(painter, face, 31, artPaper);
    painter.setPen(QPen(artGold, 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(face.adjusted(8, 8, -8, -8), 90 * 16, 255 * 16);
    painter.setPen(artInk);
    painter.setFont(pixelFont(24));
    painter.drawText(face, Qt::AlignCenter, "7");
}

void paintOption(QPainter& painter, const QRectF& box, const QColor& color, bool right) {
    const QRectF badge(box.left() + 8, box.top() + 7, 20, 20);
    paintPanel(painter, box.translated(0, 4), 12, withAlpha(artInk, 0.16));
    paintPanel(painter, box, 12, right ? color : artPaper);
    paintPanel(painter, badge, right ? 10 : 6, right ? artPaper : color);
    paintPanel(painter, QRectF(badge.right() + 9, box.center().y() - 4, right ? 58 : 48, 8), 4,
               right ? artPaper : withAlpha(artInk, 0.25));
    if (right) {
        paintIcon(painter, Icon::Check, badge.adjusted(2, 2, -2, -2), color);
    }
}

} // namespace

void paintCardArt(QPainter& painter) {
    const PainterSaver saver(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBubble(painter);
    paintStopwatch(painter);
    paintOption(painter, {36, 148, 110, 34}, QColor(0x3b82f0), false);
    paintOption(painter, {154, 148, 110, 34}, QColor(0x1fa257), true);
    paintOption(painter, {36, 191, 110, 34}, QColor(0xe8549d), false);
    paintOption(painter, {154, 191, 110, 34}, artGold, false);
    paintSparkle(painter, {26, 44}, 13, artGold);
    paintSparkle(painter, {270, 122}, 15, artGold);
    paintSparkle(painter, {248, 108}, 7, artViolet);
}

} // namespace triada::trivia
