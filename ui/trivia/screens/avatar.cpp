#include "ui/trivia/screens/avatar.h"

#include "ui/common/painting.h"

#include <QPixmapCache>

#include <algorithm>
#include <array>

namespace triada::trivia {
namespace {

constexpr int earKinds = 5;
constexpr int faceKinds = 3;

// The creature is drawn on a canvas of 100×100. Each ear is drawn twice, the second time mirrored.
void paintEar(QPainter& painter, int kind) {
    switch (kind) {
    case 0:
        painter.drawEllipse(QPointF(24, 26), 15, 15);
        break;
    case 1:
        painter.drawPolygon(QPolygonF({{11, 48}, {14, 8}, {46, 26}}));
        break;
    case 2:
        painter.drawEllipse(QPointF(33, 22), 10, 21);
        break;
    case 3:
        painter.drawPolygon(QPolygonF({{25, 12}, {30, 9}, {42, 30}, {36, 32}}));
        painter.drawEllipse(QPointF(26, 10), 8, 8);
        break;
    default:
        painter.drawPolygon(QPolygonF({{26, 34}, {28, 12}, {42, 22}, {50, 4}, {51, 30}}));
    }
}

void paintCreature(QPainter& painter, int kind, const Tone& tone) {
    const int face = kind % faceKinds;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto onBothSides = [&painter](const auto& paint) {
        const PainterSaver saver(painter);
        paint();
        painter.translate(100, 0);
        painter.scale(-1, 1);
        paint();
    };
    painter.setBrush(mix(tone.strong, tone.onStrong, 0.22));
    onBothSides([&] { paintEar(painter, kind % earKinds); });
    painter.setBrush(tone.strong);
    painter.drawRoundedRect(QRectF(8, 22, 84, 74), 36, 36);
    onBothSides([&] {
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(34, 53), 11, 12);
        painter.setBrush(tone.onStrong);
        painter.drawEllipse(QPointF(face == 2 ? 34 : 36, face == 1 ? 51 : 55), 6, 6.5);
    });
    painter.setBrush(tone.onStrong);
    if (face == 0) {
        painter.drawChord(QRectF(37, 60, 26, 26), 180 * 16, 180 * 16);
    } else if (face == 1) {
        painter.drawEllipse(QPointF(50, 78), 6, 7);
    } else {
        painter.setPen(QPen(tone.onStrong, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(QRectF(35, 60, 30, 21), 205 * 16, 130 * 16);
    }
}

} // namespace

const Tone& brightTone(Hue hue) {
    return darkTheme().tone(hue);
}

Hue hueOfPlayer(int number) {
    static constexpr std::array hues{Hue::Blue,   Hue::Amber,  Hue::Pink,  Hue::Teal,
                                     Hue::Violet, Hue::Orange, Hue::Green, Hue::Red};
    return hues[static_cast<std::size_t>(number) % hues.size()];
}

void paintAvatar(QPainter& painter, const QRectF& box, int number, Hue hue) {
    const int kind = number % (earKinds * faceKinds);
    const qreal ratio = painter.device()->devicePixelRatioF();
    const int pixels = std::max(1, qRound(box.height() * ratio));
    const QString key = QString("avatar %1 %2 %3").arg(kind).arg(static_cast<int>(hue)).arg(pixels);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter artist(&picture);
        artist.scale(pixels / 100.0, pixels / 100.0);
        paintCreature(artist, kind, brightTone(hue));
        artist.end();
        picture.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(box.topLeft(), picture);
}

} // namespace triada::trivia
