#include "services/arena/match_files.h"

#include "core/arena/record_file.h"
#include "services/common/atomic_file.h"
#include "services/wording/arena.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace triada::arena {
namespace {

QString cannotOpen(const QString& path, const QString& cause) {
    return MatchFiles::tr("“%1” cannot be opened. %2").arg(QDir::toNativeSeparators(path), cause);
}

} // namespace

std::string MatchFiles::asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes, u't').value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return (decoder.hasError() ? QString::fromLatin1(bytes) : text)
        .normalized(QString::NormalizationForm_C)
        .toStdString();
}

tl::expected<QByteArray, QString> MatchFiles::read(const QString& path, qint64 mostBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(cannotOpen(path, file.exists() ? file.errorString() : tr("There is no such file.")));
    }
    return file.read(mostBytes);
}

QByteArray MatchFiles::encode(const Record& record) {
    return QByteArray::fromStdString(writeRecord(record));
}

tl::expected<Record, QString> MatchFiles::decode(const QByteArray& bytes) {
    if (bytes.size() > static_cast<qsizetype>(maxRecordBytes)) {
        return tl::unexpected(Wording::of(RecordError{RecordFault::TooLarge}));
    }
    return readRecord(asUtf8(bytes)).map_error([](const RecordError& error) { return Wording::of(error); });
}

tl::expected<Record, QString> MatchFiles::load(const QString& path) {
    return read(path, maxRecordBytes + 1).and_then([&path](const QByteArray& bytes) {
        return decode(bytes).map_error([&path](const QString& cause) { return cannotOpen(path, cause); });
    });
}

tl::expected<void, QString> MatchFiles::save(const Record& record, const QString& path) {
    if (const auto written = writeFileAtomically(path, encode(record)); !written) {
        return tl::unexpected(tr("“%1” cannot be saved. %2").arg(QDir::toNativeSeparators(path), written.error()));
    }
    return {};
}

} // namespace triada::arena
