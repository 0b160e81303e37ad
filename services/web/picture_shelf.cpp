#include "services/web/picture_shelf.h"

#include <QUuid>
#include <QtEndian>

#include <algorithm>

namespace triada::web {
namespace {

bool isPng(QByteArrayView image) {
    return image.startsWith("\x89PNG");
}

// After its signature, a PNG is chunks: a length, a type, the data and a checksum.
QByteArray pngWithoutCaptions(QByteArrayView rest) {
    constexpr qsizetype signatureSize = 8;
    constexpr qsizetype framingSize = 12;
    QByteArray kept = rest.first(std::min(signatureSize, rest.size())).toByteArray();
    rest = rest.sliced(kept.size());
    while (rest.size() >= framingSize) {
        const qsizetype size =
            std::min<qint64>(qint64{qFromBigEndian<quint32>(rest.data())} + framingSize, rest.size());
        const QByteArray type = rest.sliced(4, 4).toByteArray();
        if (type != "tEXt" && type != "zTXt" && type != "iTXt" && type != "eXIf") {
            kept += rest.first(size);
        }
        rest = rest.sliced(size);
    }
    return kept;
}

// Up to its first scan, a JPEG is segments: 0xFF, a marker, and a length that counts itself.
QByteArray jpegWithoutCaptions(QByteArrayView rest) {
    constexpr char exifOrXmp = '\xE1';
    constexpr char photoshop = '\xED';
    constexpr char comment = '\xFE';
    constexpr char scan = '\xDA';
    QByteArray kept = rest.first(std::min<qsizetype>(2, rest.size())).toByteArray();
    rest = rest.sliced(kept.size());
    while (rest.size() >= 4 && rest[0] == '\xFF' && rest[1] != scan) {
        const bool padding = rest[1] == '\xFF';
        const qsizetype size =
            padding ? 1 : std::min<qsizetype>(qFromBigEndian<quint16>(rest.data() + 2) + 2, rest.size());
        if (rest[1] != exifOrXmp && rest[1] != photoshop && rest[1] != comment) {
            kept += rest.first(size);
        }
        rest = rest.sliced(size);
    }
    return kept.append(rest);
}

} // namespace

QString PictureShelf::pathOf(const trivia::Picture& picture) {
    const auto [entry, isNew] = shelved_.try_emplace(picture.bytes(), Shelved{picture, {}});
    if (isNew) {
        const QByteArrayView image(picture.bytes().data(), std::ssize(picture.bytes()));
        entry->second.path = "/picture/" + QUuid::createUuid().toString(QUuid::Id128);
        publish_(
            entry->second.path.toStdString(),
            {.type = isPng(image) ? "image/png" : "image/jpeg", .bytes = withoutCaptions(image), .immutable = true});
    }
    return entry->second.path;
}

QByteArray withoutCaptions(QByteArrayView image) {
    return isPng(image) ? pngWithoutCaptions(image) : jpegWithoutCaptions(image);
}

} // namespace triada::web
