#include "services/banks/picture_cache.h"

#include "core/trivia/questions/picture.h"
#include "services/banks/limits.h"
#include "services/banks/text/words.h"
#include "services/common/atomic_file.h"
#include "services/common/log.h"
#include "services/common/user_folders.h"

#include <QDateTime>
#include <QDir>

namespace triada::banks {

namespace {

constexpr qint64 maxCachedBytes = 256 * mebibyte;

// The number is the version of how pictures are scaled.
QDir pictureCacheFolder() {
    return {userCacheFolder() + "/pictures-1"};
}

} // namespace

QString cacheKeyOf(const QFileInfo& source) {
    const QString identity =
        QStringLiteral("%1 %2 ").arg(source.size()).arg(source.lastModified().toMSecsSinceEpoch()) + source.filePath();
    return digestOf(identity, 32);
}

QByteArray cachedPicture(const QString& key) {
    QFile file(pictureCacheFolder().filePath(key));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(trivia::maxPictureBytes) : QByteArray();
    const bool whole = bytes.endsWith("\xFF\xD9") || bytes.endsWith("IEND\xAE\x42\x60\x82"); // As a JPEG or a PNG ends.
    return whole ? bytes : QByteArray();
}

void cachePicture(const QString& key, const QByteArray& picture) {
    const QDir folder = pictureCacheFolder();
    if (!folder.mkpath(".") || !writeFileAtomically(folder.filePath(key), picture)) {
        qCWarning(banksLog) << "a scaled picture could not be cached";
        return;
    }
    qint64 total = 0;
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Files, QDir::Time)) {
        if ((total += entry.size()) > maxCachedBytes) {
            QFile::remove(entry.filePath());
        }
    }
}

} // namespace triada::banks
