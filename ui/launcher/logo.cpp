#include "ui/launcher/logo.h"

#include "ui/common/path_data.h"

#include <QFile>
#include <QPainter>
#include <QXmlStreamReader>

namespace triada {
namespace {

// The file, which the desktop and the pupils' page show too, holds only paths: each is filled, or else stroked.
void paintLogo(QPaintDevice& device) {
    QFile file(":/logo.svg");
    if (!file.open(QIODevice::ReadOnly)) {
        return;
    }
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(0, 0, 128, 128);
    QXmlStreamReader drawing(&file);
    for (drawing.readNextStartElement(); drawing.readNextStartElement(); drawing.skipCurrentElement()) {
        const QXmlStreamAttributes path = drawing.attributes();
        const QPainterPath shape = shapeOf(path.value("d").toString().toStdString());
        if (path.hasAttribute("stroke")) {
            painter.strokePath(shape, QPen(QColor(path.value("stroke")), path.value("stroke-width").toDouble(),
                                           Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        } else {
            painter.fillPath(shape, QColor(path.value("fill")));
        }
    }
}

} // namespace

// One small picture: an icon that scales would be drawn at five sizes before the window shows.
QIcon Logo::windowIcon() {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    paintLogo(picture);
    return picture;
}

void Logo::paintEvent(QPaintEvent* /*event*/) {
    paintLogo(*this);
}

} // namespace triada
