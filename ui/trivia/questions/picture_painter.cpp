#include "ui/trivia/questions/picture_painter.h"

#include "ui/common/theme.h"
#include "ui/trivia/questions/shown_question.h"

#include <QPixmapCache>
#include <QStyle>

#include <utility>

namespace triada::trivia {

PicturePainter::PicturePainter(Picture picture)
    : encoded_(std::move(picture)), fingerprint_(std::hash<std::string_view>()(encoded_.bytes())) {}

const QImage& PicturePainter::decoded() const {
    if (!decoded_) {
        decoded_ = decodePicture(encoded_.bytes());
    }
    return *decoded_;
}

QSize PicturePainter::sizeWithin(QSize room) const {
    return decoded().isNull() ? QSize() : decoded().size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

void PicturePainter::paint(QPainter& painter, const QRect& box, Qt::Alignment alignment) const {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSize room = box.size() * ratio;
    const QString key = QString("picture %1 %2 %3").arg(fingerprint_).arg(room.width()).arg(room.height());
    QPixmap scaled;
    if (!QPixmapCache::find(key, &scaled)) {
        if (box.isEmpty() || decoded().isNull()) {
            return;
        }
        scaled =
            QPixmap::fromImage(decoded().scaled(sizeWithin(room), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, scaled);
    }
    const QRect place = QStyle::alignedRect(Qt::LeftToRight, alignment, scaled.size() / ratio, box);
    painter.fillRect(place, lightTheme().surface); // See-through diagrams are drawn for paper.
    painter.drawPixmap(place, scaled);
}

} // namespace triada::trivia
