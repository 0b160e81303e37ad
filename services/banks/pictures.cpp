#include "services/banks/pictures.h"

#include "services/banks/limits.h"
#include "services/banks/picture_cache.h"
#include "services/banks/text/words.h"
#include "services/common/log.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QUrl>

#include <utility>

namespace triada::banks {

namespace {

constexpr qint64 maxSourcePixels = 64'000'000;
constexpr int longestKeptSide = 2048;
constexpr int longestScaledSide = 1600;
constexpr int jpegQuality = 85;

bool fitsFrame(const QByteArray& encoded) {
    return static_cast<std::size_t>(encoded.size()) <= trivia::maxPictureBytes;
}

QByteArray encodeImage(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, quality);
    return buffer.data();
}

QImage onWhite(const QImage& image) {
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

// PNG keeps a diagram sharp; JPEG is for photographs, and for whatever PNG cannot fit.
QByteArray shrink(const QImage& image, bool photograph) {
    for (int side = longestScaledSide;; side = side * 3 / 4) {
        const QSize size = image.size().scaled(image.size().boundedTo({side, side}), Qt::KeepAspectRatio);
        const QImage scaled = image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (QByteArray png = photograph ? QByteArray() : encodeImage(scaled, "png", -1);
            !png.isEmpty() && fitsFrame(png)) {
            return png;
        }
        if (QByteArray jpeg = encodeImage(onWhite(scaled), "jpeg", jpegQuality); fitsFrame(jpeg)) {
            return jpeg;
        }
    }
}

// By signature, so that no other of Qt's image plug-ins sees the bytes: an SVG can name files to read.
QByteArray imageFormatOf(const QByteArray& image) {
    const std::pair<const char*, const char*> signatures[] = {
        {"\x89PNG", "png"}, {"\xFF\xD8", "jpeg"}, {"GIF8", "gif"}, {"BM", "bmp"}, {"RIFF", "webp"}};
    for (const auto& [signature, format] : signatures) {
        if (image.startsWith(signature)) {
            return format;
        }
    }
    return {};
}

// Qt 6.4 refuses to allocate over 128 MiB, which is 33 megapixels. A JPEG can be decoded at half its size instead.
void makeRoomToDecode(QImageReader& reader, QSize size) {
    constexpr qint64 pixelsWithinQtsLimit = 128 * mebibyte / 4;
    constexpr int mebibytesAtSixteenBits = 512;
    if (reader.format() == "jpeg" && qint64{size.width()} * size.height() > pixelsWithinQtsLimit) {
        reader.setScaledSize(size / 2);
    }
    [[maybe_unused]] static const bool raised = (QImageReader::setAllocationLimit(mebibytesAtSixteenBits), true);
}

// One that needs no scaling is not worth caching.
PictureResult prepareFile(const QFileInfo& source) {
    const QString key = cacheKeyOf(source);
    if (const QByteArray cached = cachedPicture(key); !cached.isEmpty()) {
        return trivia::Picture(cached.toStdString());
    }
    QFile file(source.filePath());
    const QByteArray image =
        file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), maxFileBytes)) : QByteArray();
    PictureResult picture = preparePicture(image);
    if (picture && std::ssize(picture->bytes()) != image.size()) {
        cachePicture(key, QByteArray(picture->bytes().data(), std::ssize(picture->bytes())));
    }
    return picture;
}

// By its header alone. Past that, a JPEG shows something however damaged it is.
bool isLargePhotograph(QFile& file) {
    if (imageFormatOf(file.peek(4)) != "jpeg") {
        return false;
    }
    QImageReader reader(&file, "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    return !size.isEmpty() && qint64{size.width()} * size.height() <= maxSourcePixels &&
           (std::max(size.width(), size.height()) > longestKeptSide ||
            std::cmp_greater(file.size(), trivia::maxPictureBytes));
}

trivia::Picture photographToMake(const QFileInfo& source) {
    return {cacheKeyOf(source).toStdString(), [path = source.filePath()] {
                const PictureResult picture = prepareFile(QFileInfo(path));
                if (!picture) {
                    qCWarning(banksLog) << "a linked photograph could no longer be read";
                }
                return std::string(picture.value_or(trivia::Picture()).bytes());
            }};
}

} // namespace

PictureResult preparePicture(const QByteArray& image) {
    const auto unreadable = [] {
        return tl::unexpected(PictureFolder::tr("The picture is damaged, or is not a PNG, JPEG, GIF or BMP image."));
    };
    const QByteArray format = imageFormatOf(image);
    if (format.isEmpty()) {
        return unreadable();
    }
    QBuffer buffer;
    buffer.setData(image);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > maxSourcePixels) {
        return tl::unexpected(PictureFolder::tr("The picture is over the limit of 64 megapixels."));
    }
    makeRoomToDecode(reader, size);
    const bool upright = reader.transformation() == QImageIOHandler::TransformationNone;
    const QImage pixels = reader.read();
    if (pixels.isNull()) {
        return unreadable();
    }
    const bool ready = (format == "png" || format == "jpeg") && upright && fitsFrame(image) &&
                       std::max(pixels.width(), pixels.height()) <= longestKeptSide;
    return trivia::Picture((ready ? image : shrink(pixels, format == "jpeg")).toStdString());
}

QByteArray toBase64(const trivia::Picture& picture) {
    return QByteArray::fromRawData(picture.bytes().data(), std::ssize(picture.bytes())).toBase64();
}

std::vector<trivia::Picture> picturesToMake(const trivia::Bank& bank) {
    std::vector<trivia::Picture> pictures;
    for (const trivia::QuestionPtr& question : bank.questions) {
        std::ranges::remove_copy_if(question->pictures(), std::back_inserter(pictures), &trivia::Picture::isMade);
    }
    return pictures;
}

bool isOnline(const QString& source) {
    static const QRegularExpression remote(R"(^\s*+(?!file:)(?:[A-Za-z][\w+.-]+:)?[/\\]{2})");
    return matches(remote, source);
}

PictureFolder::PictureFolder(const QString& bankPath) {
    if (!bankPath.isEmpty()) {
        folder_ = QFileInfo(bankPath).absoluteDir().canonicalPath();
    }
    if (!folder_.isEmpty() && !folder_.endsWith(u'/')) {
        folder_ += u'/';
    }
}

PictureResult PictureFolder::find(const QString& source) {
    if (source.startsWith(u"data:", Qt::CaseInsensitive)) {
        const QByteArray encoded = QByteArray::fromPercentEncoding(source.section(u',', 1).toLatin1());
        return preparePicture(QByteArray::fromBase64(encoded));
    }
    return locate(source.trimmed()).and_then([this](const QString& path) {
        if (!known_.contains(path)) {
            known_.insert(path, read(path));
        }
        return known_.value(path);
    });
}

tl::expected<QString, QString> PictureFolder::locate(const QString& source) const {
    const QString spelt = QString(source).replace(u'\\', u'/');
    if (isOnline(source)) {
        return tl::unexpected(
            tr("The picture “%1” is on the internet, and nothing is downloaded.").arg(excerpt(source)));
    }
    for (const QString& name : {spelt, QUrl::fromPercentEncoding(spelt.toUtf8())}) {
        if (folder_.isEmpty()) {
            break;
        }
        // First as written, so that nothing outside is even probed; then with its links followed.
        const QString path = QDir::cleanPath(QDir(folder_).absoluteFilePath(name));
        const QString real = path.startsWith(folder_) ? QFileInfo(path).canonicalFilePath() : path;
        if (!real.isEmpty() && !(real + u'/').startsWith(folder_)) {
            return tl::unexpected(tr("The picture “%1” is outside the folder of this file.").arg(excerpt(source)));
        }
        if (QFileInfo(real).isFile()) {
            return real;
        }
    }
    return tl::unexpected(tr("The picture “%1” is missing.").arg(excerpt(source)));
}

PictureResult PictureFolder::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(tr("The picture “%1” cannot be opened.").arg(QFileInfo(path).fileName()));
    }
    if (file.size() > maxFileBytes) {
        return tl::unexpected(tr("The picture's file is over the limit of 64 MiB."));
    }
    if (bytesKept_ > maxUnpackedBytes) {
        return tl::unexpected(tr("Together, the pictures are over the limit of 256 MiB."));
    }
    if (isLargePhotograph(file)) {
        constexpr qint64 usualScaledBytes = 256 * 1024;
        bytesKept_ += usualScaledBytes;
        return photographToMake(QFileInfo(path));
    }
    PictureResult picture = prepareFile(QFileInfo(path));
    bytesKept_ += picture ? std::ssize(picture->bytes()) : 0;
    return picture;
}

} // namespace triada::banks
